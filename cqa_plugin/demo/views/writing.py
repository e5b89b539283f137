"""Views that change posts. They only save: the plugin notices by itself."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cqa_plugin.demo.forms import AnswerForm, QuestionForm
from cqa_plugin.demo.models import Answer, Question

PostModel = type[Question] | type[Answer]


@login_required
def ask(request: HttpRequest) -> HttpResponse:
    return _compose(request, Question(author=_member(request)))


@login_required
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    question = get_object_or_404(Question.objects.readable_by(request.user), pk=pk, closed=False)
    return _compose(request, Answer(question=question, author=_member(request)))


@login_required
def edit(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    return _compose(request, _own_post(request, model, pk))


@login_required
def delete(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    post = _own_post(request, model, pk)
    if request.method != "POST":
        return render(request, "cqa_demo/delete.html", {"post": post, "is_question": model is Question})
    post.delete()
    messages.success(request, _("Your post was deleted."))
    return redirect(post.question if isinstance(post, Answer) else "demo:questions")


@require_POST
@login_required
@transaction.atomic
def vote(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    """Gives a vote, or takes it back."""
    member = _member(request)
    post = model.objects.select_for_update().get(pk=_readable_post(request, model, pk).pk)
    if post.author == member:
        raise PermissionDenied(_("You cannot vote for your own post."))
    if post.voters.contains(member):
        post.voters.remove(member)
        post.votes -= 1
    else:
        post.voters.add(member)
        post.votes += 1
    post.save(update_fields=["votes"])
    return redirect(post)


@require_POST
@login_required
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    """Accepts an answer, or takes that back."""
    answer = get_object_or_404(Answer.objects.readable_by(request.user), pk=pk)
    question = answer.question
    if question.author != request.user:
        raise PermissionDenied(_("Only the asker can accept an answer."))
    question.accepted_answer = None if question.accepted_answer_id == answer.pk else answer
    question.save(update_fields=["accepted_answer"])
    return redirect(answer)


def _compose(request: HttpRequest, post: Question | Answer) -> HttpResponse:
    form_class, template = (QuestionForm, "ask") if isinstance(post, Question) else (AnswerForm, "answer")
    form = form_class(request.POST if request.method == "POST" else None, instance=post)
    if form.is_valid():
        with transaction.atomic():
            return redirect(form.save())
    return render(request, f"cqa_demo/{template}.html", {"form": form, "post": post})


def _member(request: HttpRequest) -> User:
    return cast(User, request.user)


def _readable_post(request: HttpRequest, model: PostModel, pk: int) -> Question | Answer:
    return cast(Question | Answer, get_object_or_404(model.objects.readable_by(request.user), pk=pk))


def _own_post(request: HttpRequest, model: PostModel, pk: int) -> Question | Answer:
    post = _readable_post(request, model, pk)
    if post.author != request.user:
        raise PermissionDenied(_("Only its author can change a post."))
    return post
