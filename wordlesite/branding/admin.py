from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from sitekit.admin import OneRowAdmin
from sitekit.names import require_name
from sitekit.refusals import as_form_error
from wordlesite.branding.accents import checked_accent
from wordlesite.branding.appearance import Appearance
from wordlesite.branding.changes import remove_logo, set_logo
from wordlesite.branding.image_files import MAX_FILE_MEGABYTES, read_picture
from wordlesite.branding.logos import Logo, draw_logo
from wordlesite.branding.models import MAX_TITLE_LENGTH, Branding, Page

_CHECKED_FORM = "checked_branding_form"


class BrandingForm(forms.ModelForm[Branding]):
    logo = forms.FileField(
        label="New logo",
        required=False,
        help_text=f"PNG, JPEG, WebP, GIF or ICO, up to {MAX_FILE_MEGABYTES} MB. It also gives the "
        "icons, for which a square one is best. A wide one stands in place of the site's name.",
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    # With the model's length, a browser would cut "#0b5cad80" to another colour in silence.
    accent = forms.CharField(
        label="Accent colour",
        required=False,
        help_text="For links and buttons, such as #0b5cad. The tiles keep their colours.",
    )

    class Meta:
        widgets = {"announcement": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}

    def clean_logo(self) -> Logo | None:
        with as_form_error():
            return draw_logo(read_picture(file)) if (file := self.cleaned_data["logo"]) else None

    def clean_accent(self) -> str:
        with as_form_error():
            return checked_accent(typed) if (typed := self.cleaned_data["accent"]) else ""

    def clean(self) -> None:
        super().clean()
        if not self.cleaned_data.get("logo"):
            return
        if self.cleaned_data.get("remove_logo"):
            self.add_error("remove_logo", "Either remove the logo or choose a new one, not both.")
        if self.errors:
            self.add_error("logo", "Nothing was saved, so choose this file again.")


@admin.register(Branding)
class BrandingAdmin(OneRowAdmin[Branding]):
    form = BrandingForm
    readonly_fields = ["present_logo"]

    class Media:
        css = {"all": ["css/admin-branding.css"]}

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Draws the logo before Django opens its transaction, which on SQLite stops guesses."""
        is_saving = request.method == "POST" and self.has_change_permission(request)
        if is_saving and (branding := self.get_object(request, object_id)):
            form = self.get_form(request, branding)(request.POST, request.FILES, instance=branding)
            form.full_clean()
            setattr(request, _CHECKED_FORM, form)
        return super().change_view(request, object_id, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if checked := getattr(request, _CHECKED_FORM, None):
            return lambda *_, **__: checked
        return super().get_form(request, *args, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Branding | None = None) -> list[Any]:
        has_logo = bool(obj and obj.logo_version)
        shown = {
            "present_logo": has_logo,
            "logo": self.has_change_permission(request),
            "remove_logo": has_logo and self.has_change_permission(request),
        }
        return [*filter(shown.get, shown), "accent", "announcement"]

    @admin.display(description="Logo")
    def present_logo(self, branding: Branding) -> str:
        return render_to_string("admin/branding/logo.html", {"appearance": Appearance(branding)})

    def save_model(self, request: HttpRequest, obj: Branding, form: Any, change: bool) -> None:
        obj.save(update_fields=["accent", "announcement"])
        if logo := form.cleaned_data["logo"]:
            set_logo(logo)
        elif form.cleaned_data["remove_logo"]:
            remove_logo()


class PageForm(forms.ModelForm[Page]):
    def clean_title(self) -> str:
        with as_form_error():
            return require_name(self.cleaned_data["title"], MAX_TITLE_LENGTH, "Give it a title.")


@admin.register(Page)
class PageAdmin(admin.ModelAdmin[Page]):
    form = PageForm
    list_display = ["title", "slug", "members_only", "position"]
    prepopulated_fields = {"slug": ["title"]}
