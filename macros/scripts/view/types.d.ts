type SeriesField = Field & Required<Pick<Field, "item" | "fewest" | "most" | "row" | "fresh">>;
