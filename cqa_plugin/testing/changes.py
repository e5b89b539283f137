"""Whatever happens on the forum, the results follow."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.templatetags.cqa import cqa_badge, cqa_best_first

from .case import MISSING, ForumCase
from .texts import ANSWER, BODY, OTHER_ANSWER, OTHER_BODY, OTHER_TITLE, THANKS, TITLE


class ChangeTests(ForumCase):
    def test_a_question_and_its_replies_are_read_and_scored(self) -> None:
        thread, answer = self.answered_thread()
        thanks = self.act("reply", self.member, thread, THANKS)
        self.assert_results({thread: [answer, thanks]})

        loaded = self.loaded(thread)
        self.assertEqual((loaded.title, loaded.author, loaded.category), (TITLE, str(self.asker.pk), self.category))
        self.assertIn(BODY, loaded.body)
        self.assertIn(ANSWER, loaded.replies[0].body)
        self.assertEqual(
            [(reply.id, reply.author) for reply in loaded.replies],
            [(answer, str(self.helper.pk)), (thanks, str(self.member.pk))],
        )
        question = self.adapter.question_model._base_manager.get(pk=thread).cqa  # type: ignore[attr-defined]
        self.assertIsNotNone(question.risk)
        self.assertLessEqual(question.posted_at, question.answered_at)
        worst_first = self.adapter.reply_model._base_manager.filter(cqa__quality__gte=0).order_by("cqa__quality")
        self.assertEqual([str(reply.pk) for reply in worst_first], [thanks, answer])

    def test_a_post_is_shown_with_its_text_its_author_and_a_link_that_works(self) -> None:
        thread, answer = self.answered_thread()
        question = self.adapter.visible_questions(self.member, [thread, MISSING, "no key"])[thread]
        reply = self.adapter.visible_replies(self.member, [answer, MISSING, "no key"])[answer]
        self.assertEqual((question.id, question.title, reply.id), (thread, TITLE, answer))
        for post, text in ((question, BODY), (reply, ANSWER)):
            self.assertIn(text, post.body)
            self.assertTrue(post.author)
            self.assertContains(self.driver.client(self.member).get(str(post.url), follow=True), text)

    def test_a_theme_can_sort_replies_and_show_a_moderator_badges(self) -> None:
        thread = self.ask()
        thanks = self.act("reply", self.member, thread, THANKS)
        answer = self.act("reply", self.helper, thread, ANSWER)
        posts = [self.adapter.reply_model._base_manager.get(pk=reply) for reply in (thanks, answer)]
        self.assertEqual(cqa_best_first(posts), posts[::-1])
        self.assertIn("cqa-badge", cqa_badge({"request": self.request_of(self.moderator)}, posts[0]))
        self.assertEqual(cqa_badge({"request": self.request_of(self.member)}, posts[0]), "")

    def test_reading_more_posts_takes_no_more_queries(self) -> None:
        def queries(*posts: tuple[str, str]) -> int:
            threads, replies = zip(*posts, strict=True)
            with CaptureQueriesContext(connection) as captured:
                self.assertEqual(len(self.adapter.threads(threads)), len(posts))
                self.assertEqual(len(self.adapter.visible_questions(self.moderator, threads)), len(posts))
                self.assertEqual(len(self.adapter.visible_replies(self.moderator, replies)), len(posts))
            return len(captured)

        first, other = self.answered_thread(), self.act("ask", self.helper, self.category, OTHER_TITLE, OTHER_BODY)
        second = other, self.act("reply", self.member, other, OTHER_ANSWER)
        queries(first, second)  # fills the forum's own caches
        self.assertEqual(queries(first), queries(first, second))

    def test_edits(self) -> None:
        thread, answer = self.answered_thread()
        for action, post, text in (
            ("retitle", thread, OTHER_TITLE),
            ("edit_question", thread, OTHER_BODY),
            ("edit_reply", answer, THANKS),
        ):
            self.act(action, post, text)
            self.assertIn(text, repr(self.loaded(thread)))
            self.assert_results({thread: [answer]})
        self.assertEqual(
            (self.similar(self.member, TITLE), self.similar(self.member, OTHER_TITLE)), ([], [OTHER_TITLE])
        )

    def test_tags(self) -> None:
        thread = self.ask()
        self.act("tag", thread, ["printing", "network"])
        self.assertCountEqual(QuestionResult.objects.get(pk=thread).tags, ["printing", "network"])
        self.assert_fresh()

    def test_an_accepted_answer(self) -> None:
        thread, answer = self.answered_thread()
        self.assertFalse(self.adapter.visible_questions(self.member, [thread])[thread].solved)
        self.act("accept", answer)
        self.assertTrue(ReplyResult.objects.get(pk=answer).accepted)
        self.assertTrue(self.adapter.visible_questions(self.member, [thread])[thread].solved)
        self.assert_fresh()

    def test_a_vote(self) -> None:
        thread, answer = self.answered_thread()
        self.act("vote", self.member, answer)
        self.assertEqual(self.loaded(thread).replies[0].score, 1)
        self.assert_fresh()

    def test_events_and_other_non_posts_are_skipped(self) -> None:
        thread, answer = self.answered_thread()
        self.act("add_non_posts", thread)
        self.assert_results({thread: [answer]})

    def test_a_question_waits_for_its_approval(self) -> None:
        thread = self.act("ask_for_approval", self.asker, self.category, TITLE, BODY)
        self.assert_results({})
        self.assert_concealed(self.member, thread)
        self.act("approve_thread", thread)
        self.assert_results({thread: []})

    def test_a_reply_waits_for_its_approval(self) -> None:
        thread = self.ask()
        answer = self.act("reply_for_approval", self.helper, thread, ANSWER)
        self.assert_results({thread: []})
        self.assertEqual(self.adapter.visible_replies(self.member, [answer]), {})
        self.act("approve_reply", answer)
        self.assert_results({thread: [answer]})

    def test_a_thread_that_the_forum_hides_and_restores(self) -> None:
        thread, answer = self.answered_thread()
        self.act("hide_thread", thread)
        self.assert_results({})
        self.act("restore_thread", thread)
        self.assert_results({thread: [answer]})

    def test_a_reply_that_the_forum_hides_and_restores(self) -> None:
        thread, answer = self.answered_thread()
        self.act("hide_reply", answer)
        self.assert_results({thread: []})
        self.assertIsNone(QuestionResult.objects.get(pk=thread).answered_at)
        [with_hidden] = self.adapter.threads([thread], hidden_replies=[answer])
        self.assertEqual([reply.id for reply in with_hidden.replies], [answer])
        self.act("restore_reply", answer)
        self.assert_results({thread: [answer]})

    def test_a_thread_moves_to_another_category(self) -> None:
        thread, answer = self.answered_thread()
        self.act("move_thread", thread, self.other_category)
        self.assertEqual(ReplyResult.objects.get(pk=answer).category, self.other_category)
        self.assert_results({thread: [answer]})

    def test_a_reply_moves_to_another_thread(self) -> None:
        target = self.ask(OTHER_TITLE, OTHER_BODY)
        thread, answer = self.answered_thread()
        self.act("move_reply", answer, target)
        self.assert_results({thread: [], target: [answer]})

    def test_two_threads_are_merged(self) -> None:
        target = self.ask(OTHER_TITLE, OTHER_BODY)
        thread, answer = self.answered_thread()
        self.act("merge", thread, target)
        # Forums differ on whether the merged question lives on as a reply.
        self.assert_results({target: [answer, *(reply.id for reply in self.loaded(target).replies)]})
        self.assert_concealed(self.member, thread)

    def test_deleting_a_post_deletes_what_we_hold_on_it(self) -> None:
        thread, answer = self.answered_thread()
        thanks = self.act("reply", self.member, thread, THANKS)
        self.act("delete_reply", answer)
        self.assert_results({thread: [thanks]})
        self.assertFalse(ReplyResult.objects.filter(pk=answer))
        self.act("delete_thread", thread)
        self.assertEqual((QuestionResult.objects.count(), ReplyResult.objects.count()), (0, 0))
