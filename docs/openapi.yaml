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
                type: object
                properties:
                  name:
                    type: string
                  host:
                    oneOf:
                    - type: string
                    - type: 'null'
                  drafts:
                    type: string
                  csrf_token:
                    type: string
                required:
                - name
                - host
                - drafts
                - csrf_token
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
      description: Open questions with no real answer yet, most urgent first.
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
          type: string
          x-spec-enum-id: d40189fdb431e310
          default: open
          minLength: 1
        description: |-
          * `open` - open
          * `claimed` - claimed
          * `snoozed` - snoozed
          * `dismissed` - dismissed
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    oneOf:
                    - type: string
                    - type: 'null'
                  previous:
                    oneOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        title:
                          type: string
                        url:
                          oneOf:
                          - type: string
                          - type: 'null'
                        author:
                          oneOf:
                          - type: string
                          - type: 'null'
                        excerpt:
                          type: string
                        category:
                          oneOf:
                          - type: string
                          - type: 'null'
                        category_name:
                          oneOf:
                          - type: string
                          - type: 'null'
                        posted_at:
                          oneOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        intent:
                          oneOf:
                          - $ref: '#/components/schemas/Intent'
                          - type: 'null'
                        risk:
                          oneOf:
                          - type: number
                            minimum: 0
                            maximum: 1
                          - type: 'null'
                        risk_reasons:
                          type: array
                          items:
                            $ref: '#/components/schemas/Reason'
                        replies:
                          type: object
                          additionalProperties:
                            type: integer
                          description: How many there are of each kind.
                        awaits_asker:
                          type: boolean
                        triage:
                          $ref: '#/components/schemas/Triage'
                      required:
                      - id
                      - title
                      - url
                      - author
                      - excerpt
                      - category
                      - category_name
                      - posted_at
                      - intent
                      - risk
                      - risk_reasons
                      - replies
                      - awaits_asker
                      - triage
                required:
                - count
                - next
                - previous
                - results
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
  /at-risk/{id}/helpers/:
    get:
      operationId: listHelpers
      description: The members who have answered similar questions well.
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
                type: object
                properties:
                  helpers:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        answers:
                          type: array
                          items:
                            type: object
                            properties:
                              title:
                                type: string
                              url:
                                oneOf:
                                - type: string
                                - type: 'null'
                            required:
                            - title
                            - url
                      required:
                      - name
                      - answers
                required:
                - helpers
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
        required: true
      security:
      - session: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  language:
                    $ref: '#/components/schemas/Language'
                  intent:
                    oneOf:
                    - $ref: '#/components/schemas/Intent'
                    - type: 'null'
                  risk:
                    oneOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: 'null'
                  hints:
                    type: array
                    items:
                      $ref: '#/components/schemas/Hint'
                  similar:
                    type: array
                    items:
                      type: object
                      properties:
                        title:
                          type: string
                        url:
                          oneOf:
                          - type: string
                          - type: 'null'
                        solved:
                          type: boolean
                      required:
                      - title
                      - url
                      - solved
                  risk_note:
                    oneOf:
                    - type: string
                    - type: 'null'
                  support_message:
                    oneOf:
                    - type: string
                    - type: 'null'
                required:
                - language
                - intent
                - risk
                - hints
                - similar
                - risk_note
                - support_message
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
          description: The text could not be analysed.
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
                type: object
                properties:
                  period:
                    type: string
                  since:
                    type: string
                    format: date-time
                  horizon_days:
                    type: number
                  questions:
                    type: integer
                  unanswered:
                    oneOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: 'null'
                  interval:
                    oneOf:
                    - $ref: '#/components/schemas/Interval'
                    - type: 'null'
                  median_hours:
                    oneOf:
                    - type: number
                    - type: 'null'
                  sampled:
                    type: integer
                  backlog:
                    type: integer
                  sections:
                    type: array
                    items:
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
                      - title
                      - plots
                  trial:
                    oneOf:
                    - $ref: '#/components/schemas/Trial'
                    - type: 'null'
                required:
                - period
                - since
                - horizon_days
                - questions
                - unanswered
                - interval
                - median_hours
                - sampled
                - backlog
                - sections
                - trial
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
                type: object
                properties:
                  id:
                    type: string
                  title:
                    type: string
                  url:
                    oneOf:
                    - type: string
                    - type: 'null'
                  solved:
                    type: boolean
                  intent:
                    oneOf:
                    - $ref: '#/components/schemas/Intent'
                    - type: 'null'
                  risk:
                    oneOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: 'null'
                  risk_reasons:
                    type: array
                    items:
                      $ref: '#/components/schemas/Reason'
                  language:
                    oneOf:
                    - $ref: '#/components/schemas/Language'
                    - type: 'null'
                  truncated:
                    type: boolean
                  model_version:
                    type: string
                  analysed_at:
                    oneOf:
                    - type: string
                      format: date-time
                    - type: 'null'
                required:
                - id
                - title
                - url
                - solved
                - intent
                - risk
                - risk_reasons
                - language
                - truncated
                - model_version
                - analysed_at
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
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    oneOf:
                    - type: string
                    - type: 'null'
                  previous:
                    oneOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/Reply'
                required:
                - count
                - next
                - previous
                - results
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
        description: In the reply or its question's title.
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
          type: string
          x-spec-enum-id: f68307c51d6f6472
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    oneOf:
                    - type: string
                    - type: 'null'
                  previous:
                    oneOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ModeratedReply'
                required:
                - count
                - next
                - previous
                - results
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
      description: 'The review queue: recent replies that are no answers, spam first
        and then the surest.'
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
          `urgency`: spam, then the surest.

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
        description: In the reply or its question's title.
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
          type: string
          x-spec-enum-id: f68307c51d6f6472
          minLength: 1
        description: |-
          * `fine` - fine
          * `needs_work` - needs_work
          * `not_answer` - not_answer
      tags:
      - moderators
      security:
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    oneOf:
                    - type: string
                    - type: 'null'
                  previous:
                    oneOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ModeratedReply'
                required:
                - count
                - next
                - previous
                - results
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
                type: object
                properties:
                  precision:
                    $ref: '#/components/schemas/Estimate'
                  missed:
                    $ref: '#/components/schemas/Estimate'
                  precision_target:
                    type: number
                    minimum: 0
                    maximum: 1
                  threshold:
                    oneOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: 'null'
                  flagging:
                    type: string
                    enum:
                    - waiting
                    - 'on'
                    - paused
                required:
                - precision
                - missed
                - precision_target
                - threshold
                - flagging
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
                type: object
                properties:
                  language:
                    $ref: '#/components/schemas/Language'
                  intent:
                    oneOf:
                    - $ref: '#/components/schemas/Intent'
                    - type: 'null'
                  risk:
                    oneOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: 'null'
                  risk_reasons:
                    type: array
                    items:
                      $ref: '#/components/schemas/Reason'
                  hints:
                    type: array
                    items:
                      $ref: '#/components/schemas/Hint'
                  reply:
                    oneOf:
                    - type: object
                      properties:
                        id:
                          type: string
                        language:
                          $ref: '#/components/schemas/Language'
                        quality:
                          oneOf:
                          - type: number
                            minimum: 0
                            maximum: 1
                          - type: 'null'
                        non_answer:
                          oneOf:
                          - type: number
                            minimum: 0
                            maximum: 1
                          - type: 'null'
                        kind:
                          oneOf:
                          - $ref: '#/components/schemas/Kind'
                          - type: 'null'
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
                      - language
                      - quality
                      - non_answer
                      - kind
                      - low_quality
                      - reasons
                      - truncated
                    - type: 'null'
                required:
                - language
                - intent
                - risk
                - risk_reasons
                - hints
                - reply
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
          description: The text could not be analysed.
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
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    oneOf:
                    - type: string
                    - type: 'null'
                  previous:
                    oneOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        reply:
                          type: object
                          properties:
                            id:
                              type: string
                            url:
                              oneOf:
                              - type: string
                              - type: 'null'
                          required:
                          - id
                          - url
                        question:
                          $ref: '#/components/schemas/QuestionLink'
                        verdict:
                          type: string
                          enum:
                          - fine
                          - needs_work
                          - not_answer
                        kind:
                          $ref: '#/components/schemas/Kind'
                        hid:
                          type: boolean
                        state:
                          type: string
                          enum:
                          - standing
                          - replaced
                          - undone
                          - lapsed
                        moderator:
                          oneOf:
                          - type: string
                          - type: 'null'
                        created_at:
                          type: string
                          format: date-time
                        undone_by:
                          oneOf:
                          - type: string
                          - type: 'null'
                        undone_at:
                          oneOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      required:
                      - id
                      - reply
                      - question
                      - verdict
                      - kind
                      - hid
                      - state
                      - moderator
                      - created_at
                      - undone_by
                      - undone_at
                required:
                - count
                - next
                - previous
                - results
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
                type: object
                properties:
                  judged:
                    type: array
                    items:
                      $ref: '#/components/schemas/ModeratedReply'
                  refused:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        code:
                          type: string
                          enum:
                          - not_found
                          - permission_denied
                          - edited
                          - judged
                          - hidden
                          - refused
                        detail:
                          type: string
                      required:
                      - id
                      - code
                      - detail
                required:
                - judged
                - refused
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
      description: Undoes a verdict, and restores a reply that it hid. The log keeps
        it.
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
    BulkVerdict:
      type: object
      properties:
        verdict:
          enum:
          - fine
          - needs_work
          - not_answer
          type: string
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
          x-spec-enum-id: f68307c51d6f6472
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
          description: Also hide the reply, by the forum's reversible action.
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
    Draft:
      type: object
      properties:
        title:
          type: string
          maxLength: 1000
        body:
          type:
          - string
          - 'null'
          maxLength: 65536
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
      required:
      - title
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
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        low:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        high:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
      required:
      - count
      - value
      - low
      - high
    Faults:
      type: object
      additionalProperties: true
      description: By field, or a `detail`.
    Hint:
      type: object
      properties:
        code:
          type: string
        severity:
          type: string
          enum:
          - fix
          - tip
        message:
          type: string
        field:
          oneOf:
          - type: string
            enum:
            - title
            - body
            - category
            - tags
          - type: 'null'
        excerpt:
          oneOf:
          - type: string
          - type: 'null'
        rewrite:
          oneOf:
          - type: string
          - type: 'null'
      required:
      - code
      - severity
      - message
      - field
      - excerpt
      - rewrite
    Intent:
      type: object
      properties:
        level1:
          type: string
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
        level2:
          type: array
          items:
            type: string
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
        level3:
          type: array
          items:
            type: string
            enum:
            - specific
            - general
            - expertise
            - commonsense
            - time_bound
            - timeless
            - subjective
            - objective
        answer_type:
          type: string
          enum:
          - definition
          - factoid
          - opinion
          - procedure
          - reason
          - yes_no
      required:
      - level1
      - level2
      - level3
      - answer_type
    Interval:
      type: array
      items:
        type: number
      minItems: 2
      maxItems: 2
    Kind:
      type: string
      enum:
      - good
      - thin
      - link_only
      - thanks
      - me_too
      - question
      - off_topic
      - spam
    Language:
      type: string
      enum:
      - en
      - zh
      - other
    ModeratedReply:
      type: object
      properties:
        id:
          type: string
        url:
          oneOf:
          - type: string
          - type: 'null'
        posted_at:
          oneOf:
          - type: string
            format: date-time
          - type: 'null'
        accepted:
          type: boolean
        body:
          type: string
          description: As its author wrote it, so not safe as HTML.
        markup:
          type: string
          enum:
          - html
          - markdown
          - text
        question:
          $ref: '#/components/schemas/QuestionLink'
        category:
          oneOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          enum:
          - qa
          - discussion
        hidden:
          type: boolean
        author:
          oneOf:
          - type: string
          - type: 'null'
        quality:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        non_answer:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        kind:
          oneOf:
          - $ref: '#/components/schemas/Kind'
          - type: 'null'
        low_quality:
          type: boolean
        verdict:
          oneOf:
          - type: string
            enum:
            - fine
            - needs_work
            - not_answer
          - type: 'null'
        predicted:
          $ref: '#/components/schemas/Predicted'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        language:
          oneOf:
          - $ref: '#/components/schemas/Language'
          - type: 'null'
        truncated:
          type: boolean
        model_version:
          type: string
        analysed_at:
          oneOf:
          - type: string
            format: date-time
          - type: 'null'
        verdict_id:
          oneOf:
          - type: integer
          - type: 'null'
        revision:
          type: string
        message:
          oneOf:
          - type: string
          - type: 'null'
      required:
      - id
      - url
      - posted_at
      - accepted
      - body
      - markup
      - question
      - category
      - mode
      - hidden
      - author
      - quality
      - non_answer
      - kind
      - low_quality
      - verdict
      - predicted
      - reasons
      - language
      - truncated
      - model_version
      - analysed_at
      - verdict_id
      - revision
      - message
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
            type: object
            properties:
              key:
                type: string
              name:
                type: string
              unit:
                type: string
              mark:
                oneOf:
                - type: string
                - type: 'null'
              tone:
                type: string
            required:
            - key
            - name
            - unit
            - mark
            - tone
        rows:
          type: array
          items:
            type: object
            properties:
              label:
                type: string
            required:
            - label
            additionalProperties:
              oneOf:
              - oneOf:
                - type: number
                - $ref: '#/components/schemas/Interval'
              - type: 'null'
        horizontal:
          type: boolean
        stacked:
          type: boolean
        average:
          oneOf:
          - type: number
          - type: 'null'
      required:
      - key
      - title
      - note
      - heading
      - columns
      - rows
      - horizontal
      - stacked
      - average
    Predicted:
      type: object
      properties:
        quality:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        non_answer:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        kind:
          oneOf:
          - $ref: '#/components/schemas/Kind'
          - type: 'null'
      required:
      - quality
      - non_answer
      - kind
    QuestionLink:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        url:
          oneOf:
          - type: string
          - type: 'null'
      required:
      - id
      - title
      - url
    Reason:
      type: object
      properties:
        code:
          type: string
        effect:
          type: string
          enum:
          - raises
          - lowers
        message:
          type: string
      required:
      - code
      - effect
      - message
    Reply:
      type: object
      properties:
        id:
          type: string
        url:
          oneOf:
          - type: string
          - type: 'null'
        posted_at:
          oneOf:
          - type: string
            format: date-time
          - type: 'null'
        accepted:
          type: boolean
        author:
          oneOf:
          - type: string
          - type: 'null'
        quality:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        non_answer:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        kind:
          oneOf:
          - $ref: '#/components/schemas/Kind'
          - type: 'null'
        low_quality:
          type: boolean
        verdict:
          oneOf:
          - type: string
            enum:
            - fine
            - needs_work
            - not_answer
          - type: 'null'
        predicted:
          $ref: '#/components/schemas/Predicted'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        language:
          oneOf:
          - $ref: '#/components/schemas/Language'
          - type: 'null'
        truncated:
          type: boolean
        model_version:
          type: string
        analysed_at:
          oneOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - id
      - url
      - posted_at
      - accepted
      description: Moderators get all.
    SeenReply:
      type: object
      properties:
        id:
          type: string
          maxLength: 255
        revision:
          type: string
          description: The reply's, as you read it. Without it, only a reply that
            has no verdict can be judged.
      required:
      - id
    Triage:
      type: object
      properties:
        state:
          type: string
          enum:
          - open
          - claimed
          - snoozed
          - dismissed
        moderator:
          oneOf:
          - type: string
          - type: 'null'
        mine:
          type: boolean
        until:
          oneOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - state
      - moderator
      - mine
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
          oneOf:
          - type: number
          - type: 'null'
        interval:
          oneOf:
          - $ref: '#/components/schemas/Interval'
          - type: 'null'
        finding:
          oneOf:
          - type: string
            enum:
            - helps
            - harms
            - unclear
          - type: 'null'
      required:
      - running
      - members
      - shown
      - withheld
      - difference
      - interval
      - finding
    TrialGroup:
      type: object
      properties:
        questions:
          type: integer
        answered:
          oneOf:
          - type: number
            minimum: 0
            maximum: 1
          - type: 'null'
        interval:
          oneOf:
          - $ref: '#/components/schemas/Interval'
          - type: 'null'
      required:
      - questions
      - answered
      - interval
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
          type: string
          description: |-
            * `fine` - fine
            * `needs_work` - needs_work
            * `not_answer` - not_answer
          x-spec-enum-id: f68307c51d6f6472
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
          description: Also hide the reply, by the forum's reversible action.
        sampled:
          type: boolean
          default: false
          description: The reply came from `review/?show=sample`.
        revision:
          type: string
          description: The reply's, as you read it. Without it, only a reply that
            has no verdict can be judged.
      required:
      - verdict
  securitySchemes:
    session:
      type: apiKey
      in: cookie
      name: sessionid
servers:
- url: /cqa/api/v1
