interface Lookup extends Omit<LookupIndex, "entries"> {
  entries: Map<string, LookupEntry>;
}
