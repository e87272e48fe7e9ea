import pytest

import semql
from neural.training.data.labels import label
from tests.compiler.engines import read_script
from tests.lifter.conftest import SHOP

SCHEMA = read_script(SHOP)[0]


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        (
            "SELECT CAST(sum(iif(total > 8, 1, 0)) AS REAL) / count(sale_id) * 100 FROM sale",
            "select percent(count(sale.* filter sale.total > 8))",
        ),
        (
            "SELECT 100.0 * count(*) / (SELECT count(*) FROM sale) FROM sale WHERE total > 8",
            "select percent(count(sale.* filter sale.total > 8))",
        ),
        (
            "SELECT sum(CASE WHEN from_id = 1 THEN total ELSE 0 END) FROM sale",
            "select sum(sale.total) filter sale.from_id = 1",
        ),
        (
            "SELECT name FROM client WHERE NOT EXISTS (SELECT * FROM sale WHERE client_id = id AND total > 8)",
            "select client.name filter client.id not in (select sale.client_id filter sale.total > 8)",
        ),
        (
            "SELECT count(*) FROM (SELECT client_id FROM sale GROUP BY client_id HAVING count(*) > 1)",
            "select count(client.*) filter count(sale.*) > 1",
        ),
        (
            "WITH t AS (SELECT count(sale_id) n FROM client LEFT JOIN sale ON client_id = id GROUP BY id)"
            " SELECT avg(n) FROM t",
            "select avg(count(sale.* per client.id))",
        ),
        (
            "SELECT name, 100.0 * sum(total) / sum(sum(total)) OVER () FROM sale JOIN client ON client_id = id"
            " GROUP BY id",
            "select client.name, share(sum(sale.total))",
        ),
        (
            "SELECT day, 100.0 * (v - p) / p FROM"
            " (SELECT day, sum(total) v, lag(sum(total)) OVER (ORDER BY day) p FROM sale GROUP BY day)",
            "select sale.day, growth(sum(sale.total) along sale.day)",
        ),
        (
            "SELECT sale_id FROM sale s WHERE total = (SELECT max(total) FROM sale WHERE client_id = s.client_id)",
            "select sale.sale_id most sale.total within sale.client_id",
        ),
        (
            "SELECT substr(day, 1, 7), sum(total) FROM sale GROUP BY 1",
            "select year_month(sale.day), sum(sale.total)",
        ),
        ("SELECT name, max(age) FROM client", "select client.name, client.age most client.age"),
        (
            "SELECT sale_id FROM sale WHERE day >= '2024-01-31 10:00:00'",
            "select sale.sale_id filter sale.day >= '2024-01-31 10:00:00'",
        ),
    ],
)
def test_a_label_is_written_as_the_corpus_would(sql, expected):
    assert str(label(sql, SCHEMA)) == expected
    semql.to_sql(expected, SCHEMA)
