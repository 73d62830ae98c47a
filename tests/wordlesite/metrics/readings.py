from prometheus_client.parser import text_string_to_metric_families

TOKEN = "a-token"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


class Reading:
    """One scrape, as a real parser reads it."""

    def __init__(self, response):
        assert response.status_code == 200
        self.text = response.text
        families = text_string_to_metric_families(self.text)
        self.samples = [sample for family in families for sample in family.samples]

    def by(self, label, name, **others):
        sums = {}
        for sample in self.samples:
            if sample.name == f"wordlesite_{name}" and others.items() <= sample.labels.items():
                sums[sample.labels[label]] = sums.get(sample.labels[label], 0) + sample.value
        return sums


def scrape(client):
    return Reading(client.get("/metrics", headers=BEARER))
