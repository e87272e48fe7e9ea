"""Questions that use defined words, on Northwind, which is in no training set. They and their labels are model-written.

    python benchmarks/definitions.py DATA

DATA holds `samples/`. An answer is right if some of its columns are the label's rows.
"""

import argparse
import tempfile
from pathlib import Path

import neural
import semql
from neural.scoring.verdict import score_rows

SETTINGS = """
[define]
revenue = 'sum("Order Details".UnitPrice * "Order Details".Quantity * (1 - "Order Details".Discount))'
volume = 'sum("Order Details".Quantity)'
"order value" = "revenue / count(Orders.*)"
"stock value" = "sum(Products.UnitPrice * Products.UnitsInStock)"
"late order" = "Orders.ShippedDate > Orders.RequiredDate"
"premium product" = "Products.UnitPrice > 50"
"low stock" = "Products.UnitsInStock < Products.ReorderLevel"
domestic = "Orders.ShipCountry = 'USA'"
"""
IN_1997 = "year(Orders.OrderDate) = 1997"
MONTH, YEAR = "year_month(Orders.OrderDate)", "year(Orders.OrderDate)"
LABELS = {
    "What is our total revenue?": "revenue",
    "revenue in 1997": f"revenue filter {IN_1997}",
    "revenue by category": "Categories.CategoryName, revenue",
    "Show revenue for each year": f"{YEAR}, revenue",
    "monthly revenue in 1997": f"{MONTH}, revenue filter {IN_1997}",
    "top 5 products by revenue": "Products.ProductName most 5 revenue",
    "Which supplier brings in the most revenue?": "Suppliers.CompanyName most revenue",
    "Which category has the lowest revenue?": "Categories.CategoryName least revenue",
    "revenue from Beverages": "revenue filter Categories.CategoryName = 'Beverages'",
    "products with revenue over 50000": "Products.ProductName filter revenue > 50000",
    "each category's share of revenue": "Categories.CategoryName, share(revenue)",
    "revenue growth by year": f"{YEAR}, growth(revenue along {YEAR})",
    "cumulative revenue by month": f"{MONTH}, running(revenue along {MONTH})",
    "the product with the highest revenue in each category": (
        "Categories.CategoryName, Products.ProductName most revenue within Categories.CategoryName"
    ),
    "revenue and volume by category": "Categories.CategoryName, revenue, volume",
    "revenue by ship country": "Orders.ShipCountry, revenue",
    "total volume of Chai": "volume filter Products.ProductName = 'Chai'",
    "the 3 products with the lowest volume": "Products.ProductName least 3 volume",
    "volume per supplier in 1997": f"Suppliers.CompanyName, volume filter {IN_1997}",
    "What is the order value?": '"order value"',
    "order value by year": f'{YEAR}, "order value"',
    "Which shipper has the highest order value?": 'Shippers.CompanyName most "order value"',
    "stock value by category": 'Categories.CategoryName, "stock value"',
    "Which supplier has the largest stock value?": 'Suppliers.CompanyName most "stock value"',
    "stock value of premium products": '"stock value" filter "premium product"',
    "How many late orders are there?": 'count(Orders.*) filter "late order"',
    "number of late orders per shipper": 'Shippers.CompanyName, count(Orders.*) filter "late order"',
    "How many late orders were placed in 1997?": f'count(Orders.*) filter "late order" and {IN_1997}',
    "What percentage of orders are late?": 'percent(count(Orders.* filter "late order"))',
    "average freight of late orders": 'avg(Orders.Freight) filter "late order"',
    "list the premium products": 'Products.ProductName filter "premium product"',
    "How many premium products does each category have?": (
        'Categories.CategoryName, count(Products.*) filter "premium product"'
    ),
    "revenue from premium products": 'revenue filter "premium product"',
    "What percent of revenue comes from premium products?": 'percent((revenue filter "premium product"))',
    "Which products are low stock?": 'Products.ProductName filter "low stock"',
    "how many low stock products are in Condiments": (
        """count(Products.*) filter "low stock" and Categories.CategoryName = 'Condiments'"""
    ),
    "domestic revenue": "revenue filter domestic",
    "How many orders are not domestic?": "count(Orders.*) filter not domestic",
    "domestic revenue by category in 1997": f"Categories.CategoryName, revenue filter domestic and {IN_1997}",
    "number of domestic late orders": 'count(Orders.*) filter domestic and "late order"',
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    northwind = parser.parse_args().data / "samples/database/northwind/northwind.sqlite"
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "northwind.semql.toml")
        settings.write_text(SETTINGS, encoding="utf-8")
        with semql.Database(northwind, settings=settings) as database:
            right = 0
            answers = neural.Translator.load().translate_many(LABELS, database)
            for (question, label), found in zip(LABELS.items(), answers, strict=True):
                gold = semql.to_sql(f"select {label}", database.schema)
                if score_rows([gold], getattr(found, "sql", None), database, False).execution:
                    right += 1
                else:
                    print(f"{question}\n  + select {label}\n  - {getattr(found, 'query', found)}")
    print(f"{right} of {len(LABELS)} are right.")


if __name__ == "__main__":
    main()
