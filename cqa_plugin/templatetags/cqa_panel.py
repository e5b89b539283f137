from django import template
from django.urls import NoReverseMatch
from django.utils.html import format_html

from cqa_plugin.panel import script_url

register = template.Library()


@register.simple_tag
def cqa_panel(nonce: object = "") -> str:
    """The script that puts the hints panel beside the page's ask form."""
    try:
        url = script_url()
    except NoReverseMatch:
        # Our URLs are not included. That must not take the forum's compose page down.
        return ""
    # A lazy nonce is false until it has been read as text.
    attribute = format_html(' nonce="{}"', nonce) if str(nonce) else ""
    return format_html('<script type="module" src="{}"{}></script>', url, attribute)
