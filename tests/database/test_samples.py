"""Chinook, Sakila and Northwind give the same answers on PostgreSQL and MariaDB as in their SQLite files."""

from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import product

import pytest

import semql
from tests.database.samples import load, respelled
from tests.database.scripted import translator
from tests.database.stores import MariaDB, Postgres

QUERIES = {
    "chinook": [
        "select Artist.Name, count(Track.*) filter count(Track.*) > 60",
        "select Genre.Name, sum(InvoiceLine.UnitPrice * InvoiceLine.Quantity) most 3 count(InvoiceLine.*)",
        "select Employee.LastName, Employee.ReportsTo->LastName",
        "select Artist.ArtistId filter count(Album.*) = 0",
        "select year(Invoice.InvoiceDate), avg(Invoice.Total), count(distinct Customer.Country)",
        "select Customer.LastName, sum(Invoice.Total), count(InvoiceLine.*) filter Customer.City = 'São Paulo'",
        "select Track.TrackId, Track.Milliseconds / 60000 filter Track.Name like '%love me%'",
        "select Customer.Country except select Employee.Country",
    ],
    "sakila": [
        "select category.name, count(film.*), avg(film.length)",
        "select distinct film.title filter customer.first_name = 'MARY' and customer.last_name = 'SMITH'",
        "select actor.first_name, actor.last_name most count(film.*)",
        "select film.title filter film.film_id not in (select inventory.film_id)",
        "select year_month(rental.rental_date), count(rental.*)",
        "select film.rating, max(film.rental_rate), count(film.*) filter film.length between 60 and 90",
        "select customer.customer_id, sum(payment.amount) most 2 sum(payment.amount)",
        "select customer.last_name filter customer.address_id->city_id->country_id->country = 'Canada'",
    ],
    "northwind": [
        "select count(Suppliers.*) filter Suppliers.Country = 'Germany'",
        'select Categories.CategoryName, sum("Order Details".Quantity)',
        "select Territories.TerritoryID filter count(Employees.*) = 0",
        "select Products.ProductName, Products.UnitPrice most 3 Products.UnitPrice",
        "select Employees.LastName, count(Orders.*) filter year(Orders.OrderDate) = 1997",
        "select count(Orders.*) filter Orders.OrderDate >= '1997-01-01' and Orders.OrderDate < '1997-02-01'",
        "select Products.ProductID filter Products.UnitPrice > (select avg(Products.UnitPrice))",
        "select Shippers.CompanyName, count(Orders.*) filter Orders.ShippedDate is null",
    ],
}
# Each with the query that a network might decode, whose values are still the question's own words.
QUESTIONS = {
    "chinook": {
        "Which customers live in sao paulo?": "select Customer.LastName filter Customer.City = 'sao paulo'",
        "How many albums has Led Zepelin?": "select count(Album.*) filter Artist.Name = 'Led Zepelin'",
        "What was invoiced in March 2022?": "select sum(Invoice.Total) filter Invoice.InvoiceDate = 'March 2022'",
    },
    "sakila": {
        "How many films are rated pg13?": "select count(film.*) filter film.rating = 'pg13'",
        "How many customers are not active?": "select count(customer.*) filter customer.active = false",
        "Which films came out in 2006?": "select film.title filter film.release_year = 2006",
        "Count the rentals on May 25, 2005.": "select count(rental.*) filter rental.rental_date = 'May 25, 2005'",
    },
    "northwind": {
        "How many suppliers are in germany?": "select count(Suppliers.*) filter Suppliers.Country = 'germany'",
        "How many orders were placed in 1997?": "select count(Orders.*) filter Orders.OrderDate = 1997",
        "Which order was shipped first?": "select Orders.OrderID least Orders.ShippedDate",
    },
}
EASY = {
    "chinook": "How many artists are there?",
    "sakila": "How many actors are there?",
    "northwind": "How many suppliers are in Germany?",
}


@pytest.fixture(scope="module", params=product([Postgres, MariaDB], QUERIES), ids=lambda p: f"{p[0].__name__}-{p[1]}")
def sample(request, shared):
    """Its name, its SQLite file, and its copy on a server."""
    (kind, name), folder = request.param, shared / "data" / "samples"
    server = kind(None)
    request.addfinalizer(server.drop)
    with semql.Database(folder / "database" / name / f"{name}.sqlite") as original:
        load(server, name, folder, original)
        with semql.Database(server.source) as copy:
            yield name, original, copy


def comparable(rows):
    def plain(cell):
        if isinstance(cell, float | Decimal):
            return round(float(cell), 3)
        return str(cell) if isinstance(cell, date) else cell

    return Counter(tuple(map(plain, row)) for row in rows)


def test_queries_give_the_same_rows(sample):
    name, original, copy = sample
    for query in QUERIES[name]:
        expected = comparable(original.run(query).rows)
        assert expected, query
        assert comparable(copy.run(respelled(query, copy.schema)).rows) == expected, query


def test_questions_give_the_same_rows(sample, decodes):
    name, *databases = sample
    for question, query in QUESTIONS[name].items():
        answers = []
        for database in databases:
            decodes(str(respelled(query, database.schema)))
            answers.append(comparable(database.run(translator().translate(question, database).query).rows))
        assert answers[0] == answers[1], question
        assert any(cell for row in answers[0] for cell in row), question


def test_the_model_gives_the_same_rows(sample):
    name, original, copy = sample
    assert translator().ask(EASY[name], copy).rows == translator().ask(EASY[name], original).rows
