"""sqlglot's tree to bound blocks, with what each dialect means by it."""
