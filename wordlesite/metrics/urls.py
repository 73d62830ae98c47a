from django.urls import path

from wordlesite.metrics.scrape import metrics

urlpatterns = [path("metrics", metrics, name="metrics")]
