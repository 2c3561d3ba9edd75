interface StoredReview extends Review {
  /** The house rules as they were stored, and the build that checked them. */
  asked: Inputs;
  rows: string;
  build: string;
}
