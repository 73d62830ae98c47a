import pytest
from django.conf import settings as real_settings

from tests.languages import pseudo


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    pseudo.write_catalogues(folder)
    return folder


@pytest.fixture
def pseudo_language(settings, pseudo_folder):
    """Adds it to the site's languages, and gives its code."""
    settings.LANGUAGES = [*real_settings.LANGUAGES, (pseudo.CODE, "zzpseudo")]
    settings.LOCALE_PATHS = [*real_settings.LOCALE_PATHS, pseudo_folder]
    settings.DECIMAL_SEPARATOR = pseudo.DECIMAL_SEPARATOR
    settings.THOUSAND_SEPARATOR = pseudo.THOUSAND_SEPARATOR
    return pseudo.CODE
