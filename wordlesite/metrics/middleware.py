from django.core.exceptions import MiddlewareNotUsed


class MetricsMiddleware:
    def __init__(self, get_response):
        raise MiddlewareNotUsed
