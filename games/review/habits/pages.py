from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


@require_safe
def habits_page(request: HttpRequest) -> HttpResponse:
    return render(request, "games/review/habits/habits.html")
