"""The API's reference: drf-spectacular's Swagger UI, from this site's own static files."""

from csp.decorators import csp_update
from drf_spectacular.views import SpectacularSwaggerSplitView

# Its stylesheet draws icons from data: addresses. Scripts and styles stay as strict as elsewhere.
api_reference = csp_update({"img-src": ["'self'", "data:"]})(
    SpectacularSwaggerSplitView.as_view(url_name="api_schema", template_name="api_reference.html")
)
