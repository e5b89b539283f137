openapi: 3.1.0
info:
  title: cqa-plugin
  version: '1'
  description: It uses the forum's own session. A signed-in user's writes need the
    `X-CSRFToken` header.
paths:
  /:
    get:
      operationId: describe
      description: What the hints panel needs to begin.
      tags:
      - readers
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Root'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /at-risk/:
    get:
      operationId: listAtRisk
      description: The questions whose askers still wait, most urgent first.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: days
        schema:
          type: integer
          maximum: 36500
          minimum: 0
          default: 14
        description: 0 for all time
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: state
        schema:
          enum:
          - open
          - claimed
          - snoozed
          - dismissed
          - left_out
          type: string
          x-spec-enum-id: 92111b8370f9d214
          default: open
          minLength: 1
        description: |-
          * `open` - open
          * `claimed` - claimed
          * `snoozed` - snoozed
          * `dismissed` - dismissed
          * `left_out` - left_out
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtRiskPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /at-risk/{id}/answer/:
    get:
      operationId: getEarlierAnswer
      description: The best answer that another thread has for the question, with
        a reply that links to it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EarlierAnswer'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /at-risk/{id}/correction/:
    put:
      operationId: correct
      description: Corrects a thread's purpose or state, or goes back to the model's
        reading.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionChange'
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reading'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
    delete:
      operationId: undoCorrection
      description: Corrects a thread's purpose or state, or goes back to the model's
        reading.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reading'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /at-risk/{id}/helpers/:
    get:
      operationId: listHelpers
      description: The members who are likely to answer, and could be invited now.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Helpers'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /at-risk/{id}/invitations/:
    post:
      operationId: invite
      description: Invites a member to answer. 409 says why they cannot be, and 503
        that the mail did not get out.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitee'
      security:
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The text could not be analysed, or the mail could not be sent.
  /at-risk/{id}/triage/:
    put:
      operationId: triage
      description: Claims, snoozes, dismisses or reopens a question.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TriageChange'
        required: true
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Triage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /campaigns/{id}/verdict/:
    post:
      operationId: judgeCampaign
      description: Judges all of a campaign's posts in your categories. The next post
        with its mark follows the verdict.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreadVerdict'
        required: true
      security:
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Batch'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /drafts/:
    post:
      operationId: analyseDraft
      description: Analyses a question that is being written. Nothing of it is stored
        or logged.
      tags:
      - readers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Draft'
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The text could not be analysed, or the mail could not be sent.
  /drafts/reply/:
    post:
      operationId: analyseReplyDraft
      description: Looks at a reply that is being written. Nothing of it is stored
        or logged.
      tags:
      - readers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplyDraft'
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplyAdvice'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The text could not be analysed, or the mail could not be sent.
  /ideas/:
    get:
      operationId: listIdeas
      description: Ideas, with those that say the same put together, by how many people
        want each.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /insights/:
    get:
      operationId: getInsights
      description: The figures behind every plot, and the result of the trial of hints.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: period
        schema:
          enum:
          - month
          - quarter
          - year
          - all
          type: string
          x-spec-enum-id: 37049906d6471fc5
          minLength: 1
        description: |-
          * `month` - month
          * `quarter` - quarter
          * `year` - year
          * `all` - all
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Insights'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /questions/{id}/:
    get:
      operationId: getQuestion
      description: A question's intent and risk.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - readers
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /questions/{id}/related/:
    get:
      operationId: listRelated
      description: Up to five threads on the same problem, among those that the user
        may read. None while it is not indexed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - readers
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Related'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /questions/{id}/replies/:
    get:
      operationId: listQuestionReplies
      description: 'A thread''s replies: best first in a Q&A category, and as posted
        in a discussion. Moderators get the scores.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      tags:
      - readers
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplyPage'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /questions/{id}/solution/:
    put:
      operationId: markSolution
      description: Marks a reply as the solution, or declines to. For the asker and
        the thread's moderators.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - readers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolutionChange'
        required: true
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mark'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
    delete:
      operationId: unmarkSolution
      description: Undoes that.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - readers
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mark'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /questions/{id}/verdict/:
    post:
      operationId: judgeQuestion
      description: Says whether an opening post is spam. Hiding it hides its thread.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreadVerdict'
        required: true
      security:
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedQuestion'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /replies/:
    get:
      operationId: listReplies
      description: The scored replies in the moderator's own categories.
      parameters:
      - in: query
        name: answer_type
        schema:
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
          type: string
          x-spec-enum-id: a944cbc41340ae34
          minLength: 1
        description: |-
          * `definition` - definition
          * `factoid` - factoid
          * `opinion` - opinion
          * `procedure` - procedure
          * `reason` - reason
          * `yes_no` - yes_no
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: harm
        schema:
          enum:
          - copy
          - hijack
          - filler
          type: string
          x-spec-enum-id: 60055c641824e156
          minLength: 1
        description: |-
          * `copy` - copy
          * `hijack` - hijack
          * `filler` - filler
      - in: query
        name: kind
        schema:
          type: array
          items:
            enum:
            - good
            - thin
            - link_only
            - thanks
            - me_too
            - question
            - off_topic
            - spam
            type: string
            description: |-
              * `good` - good
              * `thin` - thin
              * `link_only` - link_only
              * `thanks` - thanks
              * `me_too` - me_too
              * `question` - question
              * `off_topic` - off_topic
              * `spam` - spam
            x-spec-enum-id: 25afe240c12fc39d
      - in: query
        name: language
        schema:
          enum:
          - en
          - zh
          - other
          type: string
          x-spec-enum-id: 95b3dc202d42cff9
          minLength: 1
        description: |-
          * `en` - en
          * `zh` - zh
          * `other` - other
      - in: query
        name: low_quality
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: max_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: min_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: mode
        schema:
          enum:
          - qa
          - discussion
          type: string
          x-spec-enum-id: eec045c324127879
          minLength: 1
        description: |-
          * `qa` - qa
          * `discussion` - discussion
      - in: query
        name: ordering
        schema:
          enum:
          - -written_at
          - written_at
          - quality
          - -quality
          - -non_answer
          - urgency
          type: string
          x-spec-enum-id: 14d53ade3b101d64
          default: -written_at
          minLength: 1
        description: |-
          * `-written_at` - -written_at
          * `written_at` - written_at
          * `quality` - quality
          * `-quality` - -quality
          * `-non_answer` - -non_answer
          * `urgency` - urgency
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: question
        schema:
          type: string
          minLength: 1
      - in: query
        name: reply
        schema:
          type: string
          minLength: 1
      - in: query
        name: search
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Words that must all be in the post or its title.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
      - in: query
        name: until
        schema:
          type: string
          format: date-time
      - in: query
        name: verdict
        schema:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          x-spec-enum-id: f6f70d4e1664c265
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
          * `cleared` - cleared
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReplyPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /replies/{id}/verdict/:
    post:
      operationId: judge
      description: Judges any reply. The verdict overrides its scores until its text
        changes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[\w.:@+-]{1,255}$
        required: true
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Verdict'
        required: true
      security:
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReply'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /review/:
    get:
      operationId: listQueue
      description: The replies in the review queue, the most harmful first.
      parameters:
      - in: query
        name: answer_type
        schema:
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
          type: string
          x-spec-enum-id: a944cbc41340ae34
          minLength: 1
        description: |-
          * `definition` - definition
          * `factoid` - factoid
          * `opinion` - opinion
          * `procedure` - procedure
          * `reason` - reason
          * `yes_no` - yes_no
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: harm
        schema:
          enum:
          - copy
          - hijack
          - filler
          type: string
          x-spec-enum-id: 60055c641824e156
          minLength: 1
        description: |-
          * `copy` - copy
          * `hijack` - hijack
          * `filler` - filler
      - in: query
        name: kind
        schema:
          type: array
          items:
            enum:
            - good
            - thin
            - link_only
            - thanks
            - me_too
            - question
            - off_topic
            - spam
            type: string
            description: |-
              * `good` - good
              * `thin` - thin
              * `link_only` - link_only
              * `thanks` - thanks
              * `me_too` - me_too
              * `question` - question
              * `off_topic` - off_topic
              * `spam` - spam
            x-spec-enum-id: 25afe240c12fc39d
      - in: query
        name: language
        schema:
          enum:
          - en
          - zh
          - other
          type: string
          x-spec-enum-id: 95b3dc202d42cff9
          minLength: 1
        description: |-
          * `en` - en
          * `zh` - zh
          * `other` - other
      - in: query
        name: low_quality
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: max_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: min_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: mode
        schema:
          enum:
          - qa
          - discussion
          type: string
          x-spec-enum-id: eec045c324127879
          minLength: 1
        description: |-
          * `qa` - qa
          * `discussion` - discussion
      - in: query
        name: ordering
        schema:
          enum:
          - -written_at
          - written_at
          - quality
          - -quality
          - -non_answer
          - urgency
          type: string
          x-spec-enum-id: 14d53ade3b101d64
          minLength: 1
        description: |-
          `urgency`: by harm, then the surest.

          * `-written_at` - -written_at
          * `written_at` - written_at
          * `quality` - quality
          * `-quality` - -quality
          * `-non_answer` - -non_answer
          * `urgency` - urgency
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: period
        schema:
          enum:
          - recent
          - all
          type: string
          x-spec-enum-id: b4a6225eb8bed781
          default: recent
          minLength: 1
        description: |-
          Naming a date, a question or a reply means `all`.

          * `recent` - recent
          * `all` - all
      - in: query
        name: question
        schema:
          type: string
          minLength: 1
      - in: query
        name: reply
        schema:
          type: string
          minLength: 1
      - in: query
        name: search
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Words that must all be in the post or its title.
      - in: query
        name: show
        schema:
          enum:
          - queue
          - flagged
          - sample
          - all
          type: string
          x-spec-enum-id: ad19bc5aef7665d5
          default: queue
          minLength: 1
        description: |-
          `flagged` adds what the queue leaves out. `sample` is a few unflagged replies, drawn at random.

          * `queue` - queue
          * `flagged` - flagged
          * `sample` - sample
          * `all` - all
      - in: query
        name: since
        schema:
          type: string
          format: date-time
      - in: query
        name: until
        schema:
          type: string
          format: date-time
      - in: query
        name: verdict
        schema:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          x-spec-enum-id: f6f70d4e1664c265
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
          * `cleared` - cleared
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReplyPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /review/clear/:
    post:
      operationId: clearHarmless
      description: Gives the verdict `cleared` to up to 1,000 harmless replies of
        one kind, among those that are listed.
      parameters:
      - in: query
        name: answer_type
        schema:
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
          type: string
          x-spec-enum-id: a944cbc41340ae34
          minLength: 1
        description: |-
          * `definition` - definition
          * `factoid` - factoid
          * `opinion` - opinion
          * `procedure` - procedure
          * `reason` - reason
          * `yes_no` - yes_no
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: harm
        schema:
          enum:
          - copy
          - hijack
          - filler
          type: string
          x-spec-enum-id: 60055c641824e156
          minLength: 1
        description: |-
          * `copy` - copy
          * `hijack` - hijack
          * `filler` - filler
      - in: query
        name: kind
        schema:
          type: array
          items:
            enum:
            - good
            - thin
            - link_only
            - thanks
            - me_too
            - question
            - off_topic
            - spam
            type: string
            description: |-
              * `good` - good
              * `thin` - thin
              * `link_only` - link_only
              * `thanks` - thanks
              * `me_too` - me_too
              * `question` - question
              * `off_topic` - off_topic
              * `spam` - spam
            x-spec-enum-id: 25afe240c12fc39d
      - in: query
        name: language
        schema:
          enum:
          - en
          - zh
          - other
          type: string
          x-spec-enum-id: 95b3dc202d42cff9
          minLength: 1
        description: |-
          * `en` - en
          * `zh` - zh
          * `other` - other
      - in: query
        name: low_quality
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: max_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: min_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: mode
        schema:
          enum:
          - qa
          - discussion
          type: string
          x-spec-enum-id: eec045c324127879
          minLength: 1
        description: |-
          * `qa` - qa
          * `discussion` - discussion
      - in: query
        name: ordering
        schema:
          enum:
          - -written_at
          - written_at
          - quality
          - -quality
          - -non_answer
          - urgency
          type: string
          x-spec-enum-id: 14d53ade3b101d64
          minLength: 1
        description: |-
          `urgency`: by harm, then the surest.

          * `-written_at` - -written_at
          * `written_at` - written_at
          * `quality` - quality
          * `-quality` - -quality
          * `-non_answer` - -non_answer
          * `urgency` - urgency
      - in: query
        name: period
        schema:
          enum:
          - recent
          - all
          type: string
          x-spec-enum-id: b4a6225eb8bed781
          default: recent
          minLength: 1
        description: |-
          Naming a date, a question or a reply means `all`.

          * `recent` - recent
          * `all` - all
      - in: query
        name: question
        schema:
          type: string
          minLength: 1
      - in: query
        name: reply
        schema:
          type: string
          minLength: 1
      - in: query
        name: search
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Words that must all be in the post or its title.
      - in: query
        name: show
        schema:
          enum:
          - queue
          - flagged
          - sample
          - all
          type: string
          x-spec-enum-id: ad19bc5aef7665d5
          default: queue
          minLength: 1
        description: |-
          `flagged` adds what the queue leaves out. `sample` is a few unflagged replies, drawn at random.

          * `queue` - queue
          * `flagged` - flagged
          * `sample` - sample
          * `all` - all
      - in: query
        name: since
        schema:
          type: string
          format: date-time
      - in: query
        name: until
        schema:
          type: string
          format: date-time
      - in: query
        name: verdict
        schema:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          x-spec-enum-id: f6f70d4e1664c265
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
          * `cleared` - cleared
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Clearing'
        required: true
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Batch'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /review/items/:
    get:
      operationId: listQueueItems
      description: 'The whole review queue, as its page has it: campaigns, opening
        posts that are spam, and then replies.'
      parameters:
      - in: query
        name: answer_type
        schema:
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
          type: string
          x-spec-enum-id: a944cbc41340ae34
          minLength: 1
        description: |-
          * `definition` - definition
          * `factoid` - factoid
          * `opinion` - opinion
          * `procedure` - procedure
          * `reason` - reason
          * `yes_no` - yes_no
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: harm
        schema:
          enum:
          - copy
          - hijack
          - filler
          type: string
          x-spec-enum-id: 60055c641824e156
          minLength: 1
        description: |-
          * `copy` - copy
          * `hijack` - hijack
          * `filler` - filler
      - in: query
        name: kind
        schema:
          type: array
          items:
            enum:
            - good
            - thin
            - link_only
            - thanks
            - me_too
            - question
            - off_topic
            - spam
            type: string
            description: |-
              * `good` - good
              * `thin` - thin
              * `link_only` - link_only
              * `thanks` - thanks
              * `me_too` - me_too
              * `question` - question
              * `off_topic` - off_topic
              * `spam` - spam
            x-spec-enum-id: 25afe240c12fc39d
      - in: query
        name: language
        schema:
          enum:
          - en
          - zh
          - other
          type: string
          x-spec-enum-id: 95b3dc202d42cff9
          minLength: 1
        description: |-
          * `en` - en
          * `zh` - zh
          * `other` - other
      - in: query
        name: low_quality
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: max_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: min_quality
        schema:
          type: number
          format: double
          maximum: 1
          minimum: 0
      - in: query
        name: mode
        schema:
          enum:
          - qa
          - discussion
          type: string
          x-spec-enum-id: eec045c324127879
          minLength: 1
        description: |-
          * `qa` - qa
          * `discussion` - discussion
      - in: query
        name: ordering
        schema:
          enum:
          - -written_at
          - written_at
          - quality
          - -quality
          - -non_answer
          - urgency
          type: string
          x-spec-enum-id: 14d53ade3b101d64
          minLength: 1
        description: |-
          `urgency`: by harm, then the surest.

          * `-written_at` - -written_at
          * `written_at` - written_at
          * `quality` - quality
          * `-quality` - -quality
          * `-non_answer` - -non_answer
          * `urgency` - urgency
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: period
        schema:
          enum:
          - recent
          - all
          type: string
          x-spec-enum-id: b4a6225eb8bed781
          default: recent
          minLength: 1
        description: |-
          Naming a date, a question or a reply means `all`.

          * `recent` - recent
          * `all` - all
      - in: query
        name: question
        schema:
          type: string
          minLength: 1
      - in: query
        name: reply
        schema:
          type: string
          minLength: 1
      - in: query
        name: search
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Words that must all be in the post or its title.
      - in: query
        name: show
        schema:
          enum:
          - queue
          - flagged
          - sample
          - all
          type: string
          x-spec-enum-id: ad19bc5aef7665d5
          default: queue
          minLength: 1
        description: |-
          `flagged` adds what the queue leaves out. `sample` is a few unflagged replies, drawn at random.

          * `queue` - queue
          * `flagged` - flagged
          * `sample` - sample
          * `all` - all
      - in: query
        name: since
        schema:
          type: string
          format: date-time
      - in: query
        name: until
        schema:
          type: string
          format: date-time
      - in: query
        name: verdict
        schema:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          x-spec-enum-id: f6f70d4e1664c265
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
          * `cleared` - cleared
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueItemPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /review/summary/:
    get:
      operationId: getQueueSummary
      description: The precision of the flags so far, the share that they miss, and
        the threshold.
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /rising/:
    get:
      operationId: listRising
      description: What several people have reported within the last week.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rising'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /solutions/:
    get:
      operationId: listConfirmedFixes
      description: Questions whose asker has confirmed a fix, and for which the forum
        shows no solution.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: days
        schema:
          type: integer
          maximum: 36500
          minimum: 0
          default: 30
        description: 0 for all time
      - in: query
        name: marked
        schema:
          type: boolean
          default: false
        description: Those that were marked or declined, to undo one.
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: question
        schema:
          type: string
          minLength: 1
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /try/:
    post:
      operationId: tryText
      description: Analyses a question, and a reply to it. Nothing of them is stored
        or logged.
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TriedText'
        required: true
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tried'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The text could not be analysed, or the mail could not be sent.
  /verdicts/:
    get:
      operationId: listVerdicts
      description: The log of verdicts, newest first.
      parameters:
      - in: query
        name: category
        schema:
          type: string
          minLength: 1
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: reply
        schema:
          type: string
          minLength: 1
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogEntryPage'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
    post:
      operationId: judgeSeveral
      description: Gives one verdict to several replies. One that is refused does
        not stop the rest.
      tags:
      - moderators
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkVerdict'
        required: true
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Faults'
          description: A wrong field or filter, or broken JSON.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The request is over 1 MiB.
        '415':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The body is not JSON.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
  /verdicts/{id}/:
    delete:
      operationId: undoVerdict
      description: Undoes a verdict and those given with it, and restores what they
        hid. For an opening post it gives 204.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,18}$
        required: true
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReply'
          description: Done.
        '204':
          description: Done.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Not allowed to this user, or no CSRF token.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Missing, not analysed yet, or not for this user to see.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Another moderator or an edit came first, or the forum refused.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
components:
  schemas:
    Advice:
      type: object
      properties:
        language:
          enum:
          - en
          - zh
          - other
          type: string
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        intent:
          oneOf:
          - $ref: '#/components/schemas/Intent'
          - type: 'null'
        risk:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        hints:
          type: array
          items:
            $ref: '#/components/schemas/Hint'
        similar:
          type: array
          items:
            $ref: '#/components/schemas/Similar'
        risk_note:
          type:
          - string
          - 'null'
        support_message:
          type:
          - string
          - 'null'
      required:
      - hints
      - intent
      - language
      - risk
      - risk_note
      - similar
      - support_message
    Answerers:
      type: object
      properties:
        people:
          type: integer
        half_by:
          type: integer
          description: The fewest people who together wrote half of the answers.
      required:
      - half_by
      - people
    AtRisk:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        id:
          type: string
        intent:
          oneOf:
          - $ref: '#/components/schemas/Intent'
          - type: 'null'
        risk:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        risk_reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        purpose:
          enum:
          - help
          - idea
          - share
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `help` - help
            * `idea` - idea
            * `share` - share
            * `spam` - spam
          x-spec-enum-id: 9ebdd736fb44f53f
        thread_state:
          enum:
          - waiting
          - askers_turn
          - answered
          - solved
          - null
          type:
          - string
          - 'null'
          description: |-
            * `waiting` - waiting
            * `askers_turn` - askers_turn
            * `answered` - answered
            * `solved` - solved
          x-spec-enum-id: 5432d031ae5b278c
        correction:
          oneOf:
          - $ref: '#/components/schemas/Correction'
          - type: 'null'
        revision:
          type: string
          description: Changes with the conversation, and with each correction.
        author:
          type:
          - string
          - 'null'
        excerpt:
          type: string
        category:
          type:
          - string
          - 'null'
        category_name:
          type:
          - string
          - 'null'
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        waiting_since:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was asked, or when the asker last came back to a reply.
        others:
          type: integer
          description: How many other people have the same trouble.
        replies:
          type: object
          additionalProperties:
            type: integer
          description: How many there are of each kind.
        last_reply:
          oneOf:
          - $ref: '#/components/schemas/LastReply'
          - type: 'null'
        awaits_asker:
          type: boolean
        triage:
          $ref: '#/components/schemas/Triage'
        invited:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - author
      - awaits_asker
      - category
      - category_name
      - correction
      - excerpt
      - id
      - intent
      - invited
      - last_reply
      - others
      - posted_at
      - purpose
      - replies
      - revision
      - risk
      - risk_reasons
      - thread_state
      - title
      - triage
      - url
      - waiting_since
    AtRiskPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/AtRisk'
      required:
      - count
      - next
      - previous
      - results
    Batch:
      type: object
      properties:
        count:
          type: integer
          description: How many posts were judged.
        verdict_id:
          type:
          - integer
          - 'null'
          description: Undoing this one undoes them all.
        refused:
          type: array
          items:
            type: string
          description: Why each of the others was not.
      required:
      - count
      - refused
      - verdict_id
    BulkVerdict:
      type: object
      properties:
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
            * `cleared` - cleared
          x-spec-enum-id: f6f70d4e1664c265
        kind:
          enum:
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          type: string
          x-spec-enum-id: ca78d91cf5066cf5
          description: |-
            Corrects the kind of a non-answer.

            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
        hide:
          type: boolean
          default: false
          description: Also hide the post, by the forum's reversible action.
        sampled:
          type: boolean
          default: false
          description: The reply came from `review/?show=sample`.
        replies:
          type: array
          items:
            $ref: '#/components/schemas/SeenReply'
      required:
      - replies
      - verdict
    Campaign:
      type: object
      properties:
        id:
          type: string
        marks:
          type: array
          items:
            type: string
          description: The names, sites and numbers that its posts share.
        revision:
          type: string
        questions:
          type: array
          items:
            $ref: '#/components/schemas/ModeratedQuestion'
        replies:
          type: array
          items:
            $ref: '#/components/schemas/ModeratedReply'
      required:
      - id
      - marks
      - questions
      - replies
      - revision
    Clearing:
      type: object
      properties:
        kind:
          enum:
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          type: string
          description: |-
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
          x-spec-enum-id: 74ddcddb20f27d8a
      required:
      - kind
    Column:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        unit:
          type: string
        mark:
          type:
          - string
          - 'null'
        tone:
          type: string
      required:
      - key
      - mark
      - name
      - tone
      - unit
    Correction:
      type: object
      properties:
        moderator:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        message:
          type: string
      required:
      - created_at
      - message
      - moderator
    CorrectionChange:
      type: object
      properties:
        purpose:
          enum:
          - help
          - idea
          - share
          - spam
          type: string
          description: |-
            * `help` - help
            * `idea` - idea
            * `share` - share
            * `spam` - spam
          x-spec-enum-id: 9ebdd736fb44f53f
        state:
          enum:
          - waiting
          - askers_turn
          - answered
          - solved
          type: string
          description: |-
            * `waiting` - waiting
            * `askers_turn` - askers_turn
            * `answered` - answered
            * `solved` - solved
          x-spec-enum-id: 5432d031ae5b278c
        revision:
          type: string
          description: Of the thread as you saw it
    Draft:
      type: object
      properties:
        body:
          type:
          - string
          - 'null'
          maxLength: 65536
        markup:
          enum:
          - html
          - markdown
          - text
          - null
          type:
          - string
          - 'null'
          description: |-
            * `html` - html
            * `markdown` - markdown
            * `text` - text
          x-spec-enum-id: 149a3efa8b964656
        language:
          enum:
          - en
          - zh
          - null
          type:
          - string
          - 'null'
          description: |-
            * `en` - en
            * `zh` - zh
          x-spec-enum-id: b4ec45697744909d
        dismissed:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 255
          maxItems: 50
        title:
          type: string
          maxLength: 1000
        category:
          type:
          - string
          - 'null'
          maxLength: 255
        tags:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 255
          maxItems: 50
        editing:
          type:
          - string
          - 'null'
          maxLength: 2000
    EarlierAnswer:
      type: object
      properties:
        thread:
          oneOf:
          - $ref: '#/components/schemas/Similar'
          - type: 'null'
        reply:
          type:
          - string
          - 'null'
          description: In the question's language, to copy.
      required:
      - reply
      - thread
    Edit:
      type: object
      properties:
        field:
          enum:
          - title
          - body
          type: string
          description: |-
            * `title` - title
            * `body` - body
          x-spec-enum-id: c1ba36abd6158047
        start:
          type: integer
        end:
          type: integer
        text:
          type: string
      required:
      - end
      - field
      - start
      - text
    Error:
      type: object
      properties:
        detail:
          type: string
      required:
      - detail
    Estimate:
      type: object
      properties:
        count:
          type: integer
        value:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        low:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        high:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
      required:
      - count
      - high
      - low
      - value
    Faults:
      type: object
      additionalProperties: true
      description: By field, or a `detail`.
    Fix:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        id:
          type: string
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        reply:
          $ref: '#/components/schemas/FixReply'
        confirmation:
          oneOf:
          - $ref: '#/components/schemas/FixReply'
          - type: 'null'
          description: The asker's last reply after it.
        how:
          enum:
          - kept
          - accepted
          - declined
          - null
          type:
          - string
          - 'null'
          description: |-
            * `kept` - kept
            * `accepted` - accepted
            * `declined` - declined
          x-spec-enum-id: 73f09bcd34fae600
      required:
      - confirmation
      - how
      - id
      - posted_at
      - reply
      - title
      - url
    FixPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fix'
      required:
      - count
      - next
      - previous
      - results
    FixReply:
      type: object
      properties:
        id:
          type: string
        url:
          type:
          - string
          - 'null'
        author:
          type:
          - string
          - 'null'
      required:
      - author
      - id
      - url
    Group:
      type: object
      properties:
        title:
          type: string
          description: Of its most typical thread.
        people:
          type: integer
        threads:
          type: array
          items:
            $ref: '#/components/schemas/GroupedThread'
      required:
      - people
      - threads
      - title
    GroupPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Group'
      required:
      - count
      - next
      - previous
      - results
    GroupedThread:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        id:
          type: string
        people:
          type: integer
          description: Those counted in this thread, as its author or for a "me too".
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        thread_state:
          enum:
          - waiting
          - askers_turn
          - answered
          - solved
          - null
          type:
          - string
          - 'null'
          description: |-
            * `waiting` - waiting
            * `askers_turn` - askers_turn
            * `answered` - answered
            * `solved` - solved
          x-spec-enum-id: 5432d031ae5b278c
      required:
      - id
      - people
      - posted_at
      - thread_state
      - title
      - url
    Helper:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        last_active:
          type:
          - string
          - 'null'
          format: date-time
          description: When they last replied to someone.
        recent_threads:
          type: integer
          description: In how many they replied in the last 30 days.
        knows_asker:
          type: boolean
        invitations:
          type: integer
          description: In the last week.
        why:
          type: array
          items:
            type: string
          description: The fields above, in words.
        answers:
          type: array
          items:
            $ref: '#/components/schemas/Link'
      required:
      - answers
      - id
      - invitations
      - knows_asker
      - last_active
      - name
      - recent_threads
      - why
    Helpers:
      type: object
      properties:
        helpers:
          type: array
          items:
            $ref: '#/components/schemas/Helper'
      required:
      - helpers
    Hint:
      type: object
      properties:
        code:
          type: string
        severity:
          enum:
          - fix
          - tip
          type: string
          description: |-
            * `fix` - fix
            * `tip` - tip
          x-spec-enum-id: b6b9f91d2eacc033
        message:
          type: string
        field:
          enum:
          - title
          - body
          - category
          - tags
          - null
          type:
          - string
          - 'null'
          description: |-
            * `title` - title
            * `body` - body
            * `category` - category
            * `tags` - tags
          x-spec-enum-id: e779bdfd3407956d
        excerpt:
          type:
          - string
          - 'null'
        rewrite:
          type:
          - string
          - 'null'
        edits:
          type: array
          items:
            $ref: '#/components/schemas/Edit'
      required:
      - code
      - edits
      - excerpt
      - field
      - message
      - rewrite
      - severity
    Insights:
      type: object
      properties:
        period:
          type: string
        since:
          type: string
          format: date-time
        horizon_days:
          type: number
          format: double
        questions:
          type: integer
        unanswered:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        interval:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          maxItems: 2
          minItems: 2
        median_hours:
          type:
          - number
          - 'null'
          format: double
        sampled:
          type: integer
        trend:
          oneOf:
          - $ref: '#/components/schemas/Trend'
          - type: 'null'
        answerers:
          $ref: '#/components/schemas/Answerers'
        asked:
          type: integer
        backlog:
          type: integer
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
        invitations:
          $ref: '#/components/schemas/InvitationOutcomes'
        trial:
          oneOf:
          - $ref: '#/components/schemas/Trial'
          - type: 'null'
      required:
      - answerers
      - asked
      - backlog
      - horizon_days
      - interval
      - invitations
      - median_hours
      - period
      - questions
      - sampled
      - sections
      - since
      - trend
      - trial
      - unanswered
    Intent:
      type: object
      properties:
        level1:
          enum:
          - choice
          - definition
          - contrast
          - description
          - procedure
          - reason
          - yes_no
          - abstract_entity
          - location
          - person
          - time
          - quantity
          - entity
          - emotional
          type: string
          description: |-
            * `choice` - choice
            * `definition` - definition
            * `contrast` - contrast
            * `description` - description
            * `procedure` - procedure
            * `reason` - reason
            * `yes_no` - yes_no
            * `abstract_entity` - abstract_entity
            * `location` - location
            * `person` - person
            * `time` - time
            * `quantity` - quantity
            * `entity` - entity
            * `emotional` - emotional
          x-spec-enum-id: 45f853189c187b7f
        level2:
          type: array
          items:
            enum:
            - choice
            - definition
            - contrast
            - description
            - procedure
            - reason
            - yes_no
            - abstract_entity
            - location
            - person
            - time
            - quantity
            - entity
            type: string
            description: |-
              * `choice` - choice
              * `definition` - definition
              * `contrast` - contrast
              * `description` - description
              * `procedure` - procedure
              * `reason` - reason
              * `yes_no` - yes_no
              * `abstract_entity` - abstract_entity
              * `location` - location
              * `person` - person
              * `time` - time
              * `quantity` - quantity
              * `entity` - entity
            x-spec-enum-id: a234b05c91b13788
        level3:
          type: array
          items:
            enum:
            - specific
            - general
            - expertise
            - commonsense
            - time_bound
            - timeless
            - subjective
            - objective
            type: string
            description: |-
              * `specific` - specific
              * `general` - general
              * `expertise` - expertise
              * `commonsense` - commonsense
              * `time_bound` - time_bound
              * `timeless` - timeless
              * `subjective` - subjective
              * `objective` - objective
            x-spec-enum-id: 4d6899fa86c2730f
        answer_type:
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
          type: string
          description: |-
            * `definition` - definition
            * `factoid` - factoid
            * `opinion` - opinion
            * `procedure` - procedure
            * `reason` - reason
            * `yes_no` - yes_no
          x-spec-enum-id: a944cbc41340ae34
      required:
      - answer_type
      - level1
      - level2
      - level3
    Invitation:
      type: object
      properties:
        id:
          type: string
          description: The member's.
        name:
          type: string
        moderator:
          type:
          - string
          - 'null'
        automatic:
          type: boolean
        sent_at:
          type: string
          format: date-time
        confirmed:
          type: boolean
          description: False where the sending broke off.
      required:
      - automatic
      - confirmed
      - id
      - moderator
      - name
      - sent_at
    InvitationOutcomes:
      type: object
      properties:
        sent:
          type: integer
        answered:
          type: integer
          description: By the invited member.
      required:
      - answered
      - sent
    Invitee:
      type: object
      properties:
        member:
          type: string
          description: An id. Give this or `username`.
          maxLength: 255
        username:
          type: string
          maxLength: 255
    LastReply:
      type: object
      properties:
        url:
          type:
          - string
          - 'null'
        author:
          type:
          - string
          - 'null'
        by_asker:
          type: boolean
        excerpt:
          type: string
      required:
      - author
      - by_asker
      - excerpt
      - url
    Link:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
      required:
      - title
      - url
    LogEntry:
      type: object
      properties:
        id:
          type: integer
        reply:
          oneOf:
          - $ref: '#/components/schemas/ReplyLink'
          - type: 'null'
          description: Null for a verdict on an opening post.
        question:
          $ref: '#/components/schemas/QuestionLink'
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          - spam
          type: string
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
            * `cleared` - cleared
            * `spam` - spam
          x-spec-enum-id: c04b209a7fe62f84
        kind:
          enum:
          - good
          - thin
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `good` - good
            * `thin` - thin
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
          x-spec-enum-id: 25afe240c12fc39d
        hid:
          type: boolean
        state:
          enum:
          - standing
          - replaced
          - undone
          - lapsed
          type: string
          description: |-
            * `standing` - standing
            * `replaced` - replaced
            * `undone` - undone
            * `lapsed` - lapsed
          x-spec-enum-id: 348154d927aec968
        moderator:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        undone_by:
          type:
          - string
          - 'null'
        undone_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - created_at
      - hid
      - id
      - kind
      - moderator
      - question
      - reply
      - state
      - undone_at
      - undone_by
      - verdict
    LogEntryPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
      required:
      - count
      - next
      - previous
      - results
    Mark:
      type: object
      properties:
        reply:
          type:
          - string
          - 'null'
        how:
          enum:
          - kept
          - accepted
          - declined
          - null
          type:
          - string
          - 'null'
          description: |-
            * `kept` - kept
            * `accepted` - accepted
            * `declined` - declined
          x-spec-enum-id: 73f09bcd34fae600
      required:
      - how
      - reply
    ModeratedQuestion:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        author:
          type:
          - string
          - 'null'
        body:
          type: string
          description: As its author wrote it, so not safe as HTML.
        markup:
          enum:
          - html
          - markdown
          - text
          type: string
          description: |-
            * `html` - html
            * `markdown` - markdown
            * `text` - text
          x-spec-enum-id: 149a3efa8b964656
        category:
          type:
          - string
          - 'null'
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        flagged:
          type: boolean
        hidden:
          type: boolean
        verdict:
          enum:
          - fine
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `fine` - fine
            * `spam` - spam
          x-spec-enum-id: 021811de85b885a5
        verdict_id:
          type:
          - integer
          - 'null'
        revision:
          type: string
      required:
      - author
      - body
      - category
      - flagged
      - hidden
      - id
      - markup
      - posted_at
      - revision
      - title
      - url
      - verdict
      - verdict_id
    ModeratedReply:
      type: object
      properties:
        id:
          type: string
        url:
          type:
          - string
          - 'null'
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        accepted:
          type: boolean
        quality:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        non_answer:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        kind:
          enum:
          - good
          - thin
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `good` - good
            * `thin` - thin
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
          x-spec-enum-id: 25afe240c12fc39d
        language:
          enum:
          - en
          - zh
          - other
          - null
          type:
          - string
          - 'null'
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        truncated:
          type: boolean
        model_version:
          type: string
        analysed_at:
          type:
          - string
          - 'null'
          format: date-time
        author:
          type:
          - string
          - 'null'
        low_quality:
          type: boolean
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          - null
          type:
          - string
          - 'null'
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
            * `cleared` - cleared
          x-spec-enum-id: f6f70d4e1664c265
        predicted:
          $ref: '#/components/schemas/Predicted'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        body:
          type: string
          description: As its author wrote it, so not safe as HTML.
        markup:
          enum:
          - html
          - markdown
          - text
          type: string
          description: |-
            * `html` - html
            * `markdown` - markdown
            * `text` - text
          x-spec-enum-id: 149a3efa8b964656
        question:
          $ref: '#/components/schemas/QuestionLink'
        category:
          type:
          - string
          - 'null'
        mode:
          enum:
          - qa
          - discussion
          type: string
          description: |-
            * `qa` - qa
            * `discussion` - discussion
          x-spec-enum-id: eec045c324127879
        hidden:
          type: boolean
        verdict_id:
          type:
          - integer
          - 'null'
        revision:
          type: string
        message:
          type:
          - string
          - 'null'
        harm:
          enum:
          - copy
          - hijack
          - filler
          - null
          type:
          - string
          - 'null'
          description: |-
            * `copy` - copy
            * `hijack` - hijack
            * `filler` - filler
          x-spec-enum-id: 60055c641824e156
        campaign:
          type:
          - string
          - 'null'
        action:
          enum:
          - hide
          - reject
          - redirect
          - mark_solution
          - leave
          - null
          type:
          - string
          - 'null'
          description: |-
            * `hide` - hide
            * `reject` - reject
            * `redirect` - redirect
            * `mark_solution` - mark_solution
            * `leave` - leave
          x-spec-enum-id: f76503765c06101e
      required:
      - accepted
      - action
      - analysed_at
      - author
      - body
      - campaign
      - category
      - harm
      - hidden
      - id
      - kind
      - language
      - low_quality
      - markup
      - message
      - mode
      - model_version
      - non_answer
      - posted_at
      - predicted
      - quality
      - question
      - reasons
      - revision
      - truncated
      - url
      - verdict
      - verdict_id
    ModeratedReplyPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ModeratedReply'
      required:
      - count
      - next
      - previous
      - results
    Outcome:
      type: object
      properties:
        judged:
          type: array
          items:
            $ref: '#/components/schemas/ModeratedReply'
        refused:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
      required:
      - judged
      - refused
    Plot:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        note:
          type: string
        heading:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        rows:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: A `label`, and a value for each column.
        horizontal:
          type: boolean
        stacked:
          type: boolean
        average:
          type:
          - number
          - 'null'
          format: double
      required:
      - average
      - columns
      - heading
      - horizontal
      - key
      - note
      - rows
      - stacked
      - title
    Predicted:
      type: object
      properties:
        quality:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        non_answer:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        kind:
          enum:
          - good
          - thin
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `good` - good
            * `thin` - thin
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
          x-spec-enum-id: 25afe240c12fc39d
      required:
      - kind
      - non_answer
      - quality
    Question:
      type: object
      properties:
        intent:
          oneOf:
          - $ref: '#/components/schemas/Intent'
          - type: 'null'
        risk:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        risk_reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        language:
          enum:
          - en
          - zh
          - other
          - null
          type:
          - string
          - 'null'
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        truncated:
          type: boolean
        model_version:
          type: string
        analysed_at:
          type:
          - string
          - 'null'
          format: date-time
        purpose:
          enum:
          - help
          - idea
          - share
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `help` - help
            * `idea` - idea
            * `share` - share
            * `spam` - spam
          x-spec-enum-id: 9ebdd736fb44f53f
        thread_state:
          enum:
          - waiting
          - askers_turn
          - answered
          - solved
          - null
          type:
          - string
          - 'null'
          description: |-
            * `waiting` - waiting
            * `askers_turn` - askers_turn
            * `answered` - answered
            * `solved` - solved
          x-spec-enum-id: 5432d031ae5b278c
        solution:
          type:
          - string
          - 'null'
          description: The id of the reply that holds what worked.
        needs_help:
          type: boolean
        flagged:
          type: boolean
          description: Whether the opening post is taken for spam.
        id:
          type: string
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        solved:
          type: boolean
      required:
      - analysed_at
      - flagged
      - id
      - intent
      - language
      - model_version
      - needs_help
      - purpose
      - risk
      - risk_reasons
      - solution
      - solved
      - thread_state
      - title
      - truncated
      - url
    QuestionLink:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        id:
          type: string
      required:
      - id
      - title
      - url
    QueueItem:
      type: object
      description: The field that `type` names holds the item.
      properties:
        id:
          type: string
        type:
          enum:
          - campaign
          - question
          - reply
          type: string
          description: |-
            * `campaign` - campaign
            * `question` - question
            * `reply` - reply
          x-spec-enum-id: 38eb48cd363ccffd
        action:
          enum:
          - hide
          - reject
          - redirect
          - mark_solution
          - leave
          - null
          type:
          - string
          - 'null'
          description: |-
            * `hide` - hide
            * `reject` - reject
            * `redirect` - redirect
            * `mark_solution` - mark_solution
            * `leave` - leave
          x-spec-enum-id: f76503765c06101e
        campaign:
          oneOf:
          - $ref: '#/components/schemas/Campaign'
          - type: 'null'
        question:
          oneOf:
          - $ref: '#/components/schemas/ModeratedQuestion'
          - type: 'null'
        reply:
          oneOf:
          - $ref: '#/components/schemas/ModeratedReply'
          - type: 'null'
      required:
      - action
      - campaign
      - id
      - question
      - reply
      - type
    QueueItemPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/QueueItem'
      required:
      - count
      - next
      - previous
      - results
    Reading:
      type: object
      properties:
        purpose:
          enum:
          - help
          - idea
          - share
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `help` - help
            * `idea` - idea
            * `share` - share
            * `spam` - spam
          x-spec-enum-id: 9ebdd736fb44f53f
        thread_state:
          enum:
          - waiting
          - askers_turn
          - answered
          - solved
          - null
          type:
          - string
          - 'null'
          description: |-
            * `waiting` - waiting
            * `askers_turn` - askers_turn
            * `answered` - answered
            * `solved` - solved
          x-spec-enum-id: 5432d031ae5b278c
        correction:
          oneOf:
          - $ref: '#/components/schemas/Correction'
          - type: 'null'
        revision:
          type: string
          description: Changes with the conversation, and with each correction.
      required:
      - correction
      - purpose
      - revision
      - thread_state
    Reason:
      type: object
      properties:
        code:
          type: string
        effect:
          enum:
          - raises
          - lowers
          type: string
          description: |-
            * `raises` - raises
            * `lowers` - lowers
          x-spec-enum-id: 6a1923f4e4016d4c
        message:
          type: string
      required:
      - code
      - effect
      - message
    Refusal:
      type: object
      properties:
        id:
          type: string
        code:
          enum:
          - not_found
          - permission_denied
          - edited
          - judged
          - hidden
          - refused
          type: string
          description: |-
            * `not_found` - not_found
            * `permission_denied` - permission_denied
            * `edited` - edited
            * `judged` - judged
            * `hidden` - hidden
            * `refused` - refused
          x-spec-enum-id: 0e81e17fd2ce3f60
        detail:
          type: string
      required:
      - code
      - detail
      - id
    Related:
      type: object
      properties:
        related:
          type: array
          items:
            $ref: '#/components/schemas/Similar'
      required:
      - related
    Reply:
      type: object
      description: Only the category's moderators get the fields that are not required.
      properties:
        id:
          type: string
        url:
          type:
          - string
          - 'null'
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        accepted:
          type: boolean
        quality:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        non_answer:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        kind:
          enum:
          - good
          - thin
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `good` - good
            * `thin` - thin
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
          x-spec-enum-id: 25afe240c12fc39d
        language:
          enum:
          - en
          - zh
          - other
          - null
          type:
          - string
          - 'null'
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        truncated:
          type: boolean
        model_version:
          type: string
        analysed_at:
          type:
          - string
          - 'null'
          format: date-time
        author:
          type:
          - string
          - 'null'
        low_quality:
          type: boolean
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          - null
          type:
          - string
          - 'null'
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
            * `cleared` - cleared
          x-spec-enum-id: f6f70d4e1664c265
        predicted:
          $ref: '#/components/schemas/Predicted'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
      required:
      - accepted
      - id
      - posted_at
      - url
    ReplyAdvice:
      type: object
      properties:
        language:
          enum:
          - en
          - zh
          - other
          type: string
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        hints:
          type: array
          items:
            $ref: '#/components/schemas/Hint'
      required:
      - hints
      - language
    ReplyDraft:
      type: object
      properties:
        body:
          type:
          - string
          - 'null'
          maxLength: 65536
        markup:
          enum:
          - html
          - markdown
          - text
          - null
          type:
          - string
          - 'null'
          description: |-
            * `html` - html
            * `markdown` - markdown
            * `text` - text
          x-spec-enum-id: 149a3efa8b964656
        language:
          enum:
          - en
          - zh
          - null
          type:
          - string
          - 'null'
          description: |-
            * `en` - en
            * `zh` - zh
          x-spec-enum-id: b4ec45697744909d
        dismissed:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 255
          maxItems: 50
        question:
          type:
          - string
          - 'null'
          maxLength: 255
    ReplyLink:
      type: object
      properties:
        id:
          type: string
        url:
          type:
          - string
          - 'null'
      required:
      - id
      - url
    ReplyPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Reply'
      required:
      - count
      - next
      - previous
      - results
    Rising:
      type: object
      properties:
        rising:
          type: array
          items:
            $ref: '#/components/schemas/Group'
      required:
      - rising
    Root:
      type: object
      properties:
        name:
          type: string
        host:
          type:
          - string
          - 'null'
        drafts:
          type: string
        reply_drafts:
          type: string
        csrf_token:
          type: string
      required:
      - csrf_token
      - drafts
      - host
      - name
      - reply_drafts
    Section:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        plots:
          type: array
          items:
            $ref: '#/components/schemas/Plot'
      required:
      - key
      - plots
      - title
    SeenReply:
      type: object
      properties:
        id:
          type: string
          maxLength: 255
        revision:
          type: string
          description: The post's, as you read it. Without it, only a post that has
            no verdict can be judged.
      required:
      - id
    ShownAnswer:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        excerpt:
          type: string
          description: Plain text.
      required:
      - excerpt
      - id
      - url
    Similar:
      type: object
      properties:
        title:
          type: string
        url:
          type:
          - string
          - 'null'
        id:
          type: string
        solved:
          type: boolean
        status:
          enum:
          - solved
          - answered
          - open
          - idea
          type: string
          description: |-
            * `solved` - solved
            * `answered` - answered
            * `open` - open
            * `idea` - idea
          x-spec-enum-id: 84774cd5f5443062
        posted_at:
          type:
          - string
          - 'null'
          format: date-time
        answer:
          oneOf:
          - $ref: '#/components/schemas/ShownAnswer'
          - type: 'null'
      required:
      - answer
      - id
      - posted_at
      - solved
      - status
      - title
      - url
    SolutionChange:
      type: object
      properties:
        reply:
          type: string
          maxLength: 255
        worked:
          type: boolean
          default: true
          description: False declines the offer of this reply.
      required:
      - reply
    Summary:
      type: object
      properties:
        precision:
          $ref: '#/components/schemas/Estimate'
        missed:
          $ref: '#/components/schemas/Estimate'
        precision_target:
          type: number
          format: double
          maximum: 1
          minimum: 0
        threshold:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        flagging:
          enum:
          - waiting
          - 'on'
          - paused
          type: string
          description: |-
            * `waiting` - waiting
            * `on` - on
            * `paused` - paused
          x-spec-enum-id: 2e34320574e04221
      required:
      - flagging
      - missed
      - precision
      - precision_target
      - threshold
    ThreadVerdict:
      type: object
      properties:
        verdict:
          enum:
          - fine
          - spam
          type: string
          description: |-
            * `fine` - fine
            * `spam` - spam
          x-spec-enum-id: 021811de85b885a5
        hide:
          type: boolean
          default: false
          description: Also hide the post, by the forum's reversible action.
        revision:
          type: string
          description: The post's, as you read it. Without it, only a post that has
            no verdict can be judged.
      required:
      - verdict
    Trend:
      type: object
      properties:
        step:
          type: string
          description: The label of the step at which the rate last changed.
        before:
          type: number
          format: double
          maximum: 1
          minimum: 0
        since:
          type: number
          format: double
          maximum: 1
          minimum: 0
        direction:
          enum:
          - worse
          - better
          - unclear
          type: string
          description: |-
            * `worse` - worse
            * `better` - better
            * `unclear` - unclear
          x-spec-enum-id: e2fd1164420b357d
      required:
      - before
      - direction
      - since
      - step
    Triage:
      type: object
      properties:
        state:
          enum:
          - open
          - claimed
          - snoozed
          - dismissed
          type: string
          description: |-
            * `open` - open
            * `claimed` - claimed
            * `snoozed` - snoozed
            * `dismissed` - dismissed
          x-spec-enum-id: d40189fdb431e310
        moderator:
          type:
          - string
          - 'null'
        mine:
          type: boolean
        until:
          type:
          - string
          - 'null'
          format: date-time
        message:
          type: string
      required:
      - message
      - mine
      - moderator
      - state
      - until
    TriageChange:
      type: object
      properties:
        state:
          enum:
          - open
          - claimed
          - snoozed
          - dismissed
          type: string
          description: |-
            * `open` - open
            * `claimed` - claimed
            * `snoozed` - snoozed
            * `dismissed` - dismissed
          x-spec-enum-id: d40189fdb431e310
        days:
          type: integer
          maximum: 90
          minimum: 1
          default: 1
          description: Of a snooze
      required:
      - state
    Trial:
      type: object
      properties:
        running:
          type: boolean
        members:
          type: integer
        shown:
          $ref: '#/components/schemas/TrialGroup'
        withheld:
          $ref: '#/components/schemas/TrialGroup'
        difference:
          type:
          - number
          - 'null'
          format: double
        interval:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          maxItems: 2
          minItems: 2
        finding:
          enum:
          - helps
          - harms
          - unclear
          - null
          type:
          - string
          - 'null'
          description: |-
            * `helps` - helps
            * `harms` - harms
            * `unclear` - unclear
          x-spec-enum-id: 6e799fda725d81f2
      required:
      - difference
      - finding
      - interval
      - members
      - running
      - shown
      - withheld
    TrialGroup:
      type: object
      properties:
        questions:
          type: integer
        answered:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        interval:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          maxItems: 2
          minItems: 2
      required:
      - answered
      - interval
      - questions
    Tried:
      type: object
      properties:
        intent:
          oneOf:
          - $ref: '#/components/schemas/Intent'
          - type: 'null'
        risk:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        risk_reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        language:
          enum:
          - en
          - zh
          - other
          type: string
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        hints:
          type: array
          items:
            $ref: '#/components/schemas/Hint'
        reply:
          oneOf:
          - $ref: '#/components/schemas/TriedReply'
          - type: 'null'
      required:
      - hints
      - intent
      - language
      - reply
      - risk
      - risk_reasons
    TriedReply:
      type: object
      properties:
        quality:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        non_answer:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
        kind:
          enum:
          - good
          - thin
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          - null
          type:
          - string
          - 'null'
          description: |-
            * `good` - good
            * `thin` - thin
            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
          x-spec-enum-id: 25afe240c12fc39d
        id:
          type: string
        language:
          enum:
          - en
          - zh
          - other
          type: string
          description: |-
            * `en` - en
            * `zh` - zh
            * `other` - other
          x-spec-enum-id: 95b3dc202d42cff9
        low_quality:
          type: boolean
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        truncated:
          type: boolean
      required:
      - id
      - kind
      - language
      - low_quality
      - non_answer
      - quality
      - reasons
      - truncated
    TriedText:
      type: object
      properties:
        title:
          type: string
          maxLength: 1000
        body:
          type: string
          default: ''
          maxLength: 65536
        reply:
          type: string
          default: ''
          maxLength: 65536
      required:
      - title
    Verdict:
      type: object
      properties:
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          - cleared
          type: string
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
            * `cleared` - cleared
          x-spec-enum-id: f6f70d4e1664c265
        kind:
          enum:
          - link_only
          - thanks
          - me_too
          - question
          - off_topic
          - spam
          type: string
          x-spec-enum-id: ca78d91cf5066cf5
          description: |-
            Corrects the kind of a non-answer.

            * `link_only` - link_only
            * `thanks` - thanks
            * `me_too` - me_too
            * `question` - question
            * `off_topic` - off_topic
            * `spam` - spam
        hide:
          type: boolean
          default: false
          description: Also hide the post, by the forum's reversible action.
        sampled:
          type: boolean
          default: false
          description: The reply came from `review/?show=sample`.
        revision:
          type: string
          description: The post's, as you read it. Without it, only a post that has
            no verdict can be judged.
      required:
      - verdict
  securitySchemes:
    session:
      type: apiKey
      in: cookie
      name: sessionid
servers:
- url: /cqa/api/v1
