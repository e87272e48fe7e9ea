"""The six rules of docs/language.md, one file each. `pipeline.plan_block` applies them to a bound block.

1. `rule1_joins`: the tree of foreign keys, and in `facts`, a tree for each of several fact tables
2. `rule2_paths`: `key->column`
3. `rule3_filters`: WHERE or HAVING, and the rows that count zero
4. `rule4_grouping`: the groups
5. `rule5_grain`: the rows that each aggregate sees
6. `rule6_overrides`: `via join`
"""
