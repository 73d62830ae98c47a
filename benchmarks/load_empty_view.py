from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from wordlesite import urls


class EmptyView(APIView):
    def post(self, request: Request) -> Response:
        return Response({})


urlpatterns = [path("api/v1/empty/", EmptyView.as_view()), *urls.urlpatterns]
