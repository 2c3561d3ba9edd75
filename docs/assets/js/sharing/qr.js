// Loaded on demand. Naming the one function lets the bundler drop the rest of the library.
export { generate } from "lean-qr";
