"""Texts that hold a made-up secret, in whose place stands "§", and texts that only look so."""

import base64
import string

from tests.secrets import letters, token

HEX, UPPER = "0123456789abcdef", string.ascii_uppercase + "234567"


def _card(start, length=16):
    body = (start + letters(length, string.digits))[: length - 1]
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(body)))
    return body + str(-total % 10)


def _grouped(number, gap=" ", cuts=(4, 8, 12)):
    return gap.join(number[start:end] for start, end in zip((0, *cuts), (*cuts, None), strict=True))


def _identity(start):
    weights = (7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2)
    return start + "10X98765432"[sum(int(digit) * weight for digit, weight in zip(start, weights, strict=True)) % 11]


def _encoded(text):
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _key(kind, between="\n"):
    dashes = "-" * 5
    return f"{dashes}BEGIN {kind}{dashes}{between}§{between}{dashes}END {kind}{dashes}"


PRIVATE = "PRIVATE" + " KEY"
KEY_LINES = [letters(64), letters(65)[:64], letters(22) + "=="]
JWT = ".".join([_encoded('{"alg":"HS256"}'), _encoded('{"sub":"17","exp":1893456000}'), letters(43)])
STRONG, PLAIN = "Tr" + "0ub4dor&3x", "marma" + "lade42"
UUID = "-".join(letters(count, HEX) for count in (8, 4, 4, 4, 12))

SECRETS = [
    ("My password is **§** now.", letters(9) + "7"),
    ("User: web\nPass: §", letters(9) + "7"),
    ('getConnection("jdbc:h2:shop", "sa", "§")', letters(9) + "7"),
    ('smtp.login("ann@example.org", "§")', letters(9) + "7"),
    ('ConvertTo-SecureString "§" -AsPlainText', letters(9) + "7"),
    ("Secret Access Key [None]: §", letters(40)),
    ("| API key | § |", letters(32, HEX)),
    ("define( 'MAIL_PASSWORD', '§' );", letters(9) + "7!"),
    ('client.setAccessKeySecret("§");', letters(30)),
    ('ssid="Attic"\npsk="§"', letters(11)),
    ("sshpass -p '§' ssh backup@10.0.0.4", letters(9) + "7"),
    ('mysqli_connect("db", "shop", "§", "orders");', letters(9) + "7"),
    ('WiFi.begin("Attic", "§");', letters(9) + "7"),
    ('I reset the password to "§" yesterday.', letters(9) + "7"),
    ("用户名admin，密码§，一直登录失败。", letters(9) + "7"),
    ("邮箱授权码是§，还是发不出去。", letters(16, string.ascii_lowercase)),
    # Tokens with a form of their own
    ("My key § is refused.", "AKIA" + letters(16, UPPER)),
    ("aws_access_key_id = §", "ASIA" + letters(16, UPPER)),
    ("git clone https://§@github.com/a/b.git", token()),
    ("令牌是§，为什么401？", token()),
    ("Mein Token § geht nicht.", "github" + "_pat_" + letters(22) + "_" + letters(59)),
    ("`§`", "glpat" + "-" + letters(20)),
    ('client = OpenAI(api_key="§")', "sk" + "-" + letters(48)),
    ("I pasted § into the form.", "sk" + "-proj-" + letters(80)),
    ("x-api-key: §", "sk" + "-ant-api03-" + letters(90)),
    ("我用的 key：§", "sk" + "-" + letters(32, HEX)),
    ("Stripe rejects §.", "sk" + "_live_" + letters(24)),
    ("The signing secret is §", "whsec" + "_" + letters(32)),
    ("SLACK=§", "xoxb" + "-1234509876-5678012345-" + letters(24)),
    (
        "It posts to §",
        "https://hooks.slack" + ".com/services/T0" + letters(8, UPPER) + "/B0" + letters(9, UPPER) + "/" + letters(24),
    ),
    ("Webhook: §", "https://discord" + ".com/api/webhooks/918273645501928374/" + letters(68)),
    ("client.login('§')", "M" + letters(23) + "." + letters(6) + "." + letters(27)),
    ("https://api.telegram.org/bot§/getMe", "6120394857:AA" + letters(33)),
    ("https://maps.example.org/js?key=§&v=3", "AIza" + letters(35)),
    ("キーは§です", "AIza" + letters(35)),
    ("Google gave me §", "GOCSPX" + "-" + letters(28)),
    ("It returns §", "ya29" + "." + letters(90)),
    ("huggingface-cli login --token §", "hf" + "_" + letters(34)),
    ("//registry.example.org/:_authToken=§", "npm" + "_" + letters(36)),
    ("twine upload -p §", "pypi" + "-AgEIcHlwaS5vcmc" + letters(80)),
    ("Mail fails with §", "SG" + "." + letters(22) + "." + letters(43)),
    ("Mailchimp says § is invalid", letters(32, HEX) + "-us" + "14"),
    ("docker login -p §", "dckr" + "_pat_" + letters(27)),
    ("doctl auth init -t §", "dop" + "_v1_" + letters(64, HEX)),
    ("The shop's is §", "shpat" + "_" + letters(32, HEX)),
    ("阿里云的 § 不能用了", "LTAI" + letters(20)),
    ("腾讯云 SecretId §", "AKID" + letters(32)),
    ("I get a 403 with §", JWT),
    ("Cookie: jwt=§; Path=/", JWT),
    # Keys that are known by their name
    ("aws_secret_access_key = §", letters(18) + "/" + letters(21)),
    ("REDASH_COOKIE_SECRET=§", letters(32)),
    ("SECRET_KEY = '§'", "django-insecure-" + letters(20) + "#(+" + letters(21)),
    ('{"client_secret": "§"}', letters(40)),
    ("apiKey: '§',", letters(32, HEX)),
    ("GET /api/queries/7/results.json?api_key=§ fails", letters(40)),
    ("https://oapi.example.org/robot/send?access_token=§", letters(64, HEX)),
    ("My API key is § and it gives 401.", letters(30)),
    ("appsecret：§", letters(32, HEX)),
    ("密钥是 §", letters(24)),
    ("<apiKey>§</apiKey>", letters(28)),
    ("AccountName=shop;AccountKey=§;EndpointSuffix=core", letters(86) + "=="),
    ("export HEROKU_API_KEY=§", UUID),
    ("Authorization: Bearer §", letters(44)),
    ("curl -H 'Authorization: Basic §' localhost", base64.b64encode(b"ann:" + STRONG.encode()).decode()),
    ('headers = {"Authorization": "Key §"}', letters(40)),
    ("мой токен: §", letters(36)),
    # Passwords
    ("postgres://app:§@db.internal:5432/shop", PLAIN),
    ("DATABASE_URL=mysql+pymysql://root:§@10.0.0.4/crm", STRONG),
    ("连接串是mongodb+srv://admin:§@cluster0.internal/test，连不上", PLAIN),
    ("redis://:§@cache:6379/0", letters(20)),
    ("amqp://worker:§@rabbit//", "blue" + "kettle"),
    ("https://ann:§@proxy.internal:8080", "p@" + "ssW0rd!x"),
    ("ftp://deploy:§@files.internal", "Qw3rty%" + "21zz"),
    ("Server=db;Database=shop;User Id=sa;Password=§;", STRONG),
    ("Driver={SQL Server};UID=ann;PWD=§;", "blue" + "kettle"),
    ("jdbc:mysql://db:3306/crm?user=root&password=§&useSSL=false", PLAIN),
    ("host=db user=app password=§ dbname=shop", PLAIN),
    ('sql.Open("mysql", "root:§@tcp(db:3306)/crm")', PLAIN),
    ("spring.datasource.password=§", STRONG),
    ("POSTGRES_PASSWORD: §", letters(32)),
    ("MAIL_PASSWORD=§", letters(16, string.ascii_lowercase)),
    ("'PASSWORD': '§',", "blue" + "kettle"),
    ('connect(user="ann", passwd="§")', PLAIN),
    ("$db_pass = '§';", PLAIN),
    ("<password>§</password>", STRONG),
    ("mysql -u root -p§ crm", PLAIN),
    ("curl -u ann:§ localhost/api", STRONG),
    ("mongo --password § admin", PLAIN),
    ("CREATE USER ann IDENTIFIED BY '§';", PLAIN),
    ("requirepass §", PLAIN),
    ("My password is §, and it is refused.", STRONG),
    ("**Password:** §", PLAIN),
    ("账号 admin，密码：§，登不上", PLAIN),
    ("我的密码是§怎么还是错", "Zhang" + "1988!x"),
    ("Mein Passwort ist § und geht nicht.", PLAIN),
    ("Mi contraseña es §", PLAIN),
    ("パスワードは§です", PLAIN),
    # Private keys
    (_key(f"RSA {PRIVATE}"), "\n".join(KEY_LINES)),
    (_key(f"OPENSSH {PRIVATE}"), "\n".join(KEY_LINES)),
    ("私钥如下" + _key(f"EC {PRIVATE}", " "), " ".join(KEY_LINES)),
    ('"private_key": "' + _key(PRIVATE, "\\n") + '"', "\\n".join(KEY_LINES)),
    (_key(f"PGP {PRIVATE} BLOCK", "\n\n"), "\n".join(KEY_LINES)),
    # Cards
    ("I paid with § and was charged twice.", _grouped(_card("4532"))),
    ("§ is declined", _grouped(_card("5412"), "-")),
    ("My card number is §.", _card("4716")),
    ("Amex §", _grouped(_card("3714", 15), cuts=(4, 10))),
    ("§ 12/29 cvv 123", _grouped(_card("4024"))),
    ("银行卡号§转不了账", _card("622202", 19)),
    ("卡号：§", _grouped(_card("6225"))),
    ("Meine Kreditkarte § wird abgelehnt.", _card("5500")),
    ('{"card_number": "§"}', _card("6011")),
    # Chinese identity numbers
    ("我的身份证号是§，查不到社保", _identity("11010519870312104")),
    ("§", _identity("44030419951130271")),
    ("ID § is rejected by the form", _identity("32010219700101553")),
    ("id_no = '§'", _identity("51010720010228006").lower()),
    ("證件號：§", " ".join([(number := _identity("31011519920715338"))[:6], number[6:14], number[14:]])),
]

HARMLESS = [
    'fields = ("password", "username")',
    'input_password("Enter it again")',
    "| Password | Required |",
    "I sent the password to support yesterday.",
    "createwallet -passphrase=test111",
    "https://sheets.example.org/ccc?key=" + "t3_tQ7ugo8S_eu_aC9ZYd4Bg",
    "https://news.example.org/firm-passes-rival-in-traffic/2902",
    "https://files.example.org/shot.png?jwt=" + JWT,
    "Culture=neutral, PublicKeyToken=" + "cc7b13ffcd2ddd51",
    "password: !secret and password=#password",
    "'password' => 'required|min:6'",
    "antlr -o mysql Lexer.g4 -package parser",
    "postgres://user:password@localhost/db",
    "postgres://app:${DB_PASSWORD}@db/shop",
    "mysql://root:****@db/crm and redis://:<password>@cache",
    "postgres://app:$(DB_PASSWORD)@db/shop",
    f"Join at https://meet.example.org/j/862?pwd={letters(30)}",
    "Can't locate revision identified by '78ebf428e6d0'",
    f"https://journal.example.org/a.pdf?casa_token={letters(40)}&AWSAccessKeyId=AKIA{letters(16, UPPER)}",
    f"GPG_KEY={letters(40, HEX)}",
    "api_key=YOUR_API_KEY_GOES_HERE",
    "Authorization: Bearer <token>",
    "sk" + "-" + "x" * 40,
    "AKIA" + "IOSFODNN7EXAMPLE",
    'password = os.environ["DB_PASSWORD"]',
    "password = form.cleaned_data.get('password1')",
    "token = self.oauth2_client.fetch_token2()",
    "password: $2b$12$" + letters(53),
    f"Commit {letters(40, HEX)} broke it.",
    f"sha256:{letters(64, HEX)}",
    f"The request id is {UUID}, and the job's token: {UUID}",
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5" + letters(48),
    _key("CERTIFICATE").replace("§", letters(64)),
    _key(f"RSA {PRIVATE}").replace("§", "..."),
    "The test card " + "4242 " * 4 + "is declined in the sandbox.",
    f"Order {_card('4532')} never came.",
    f"The value is 0.{_card('4532')} at the card's edge.",
    "订单号110105198703121041查不到",
    "My password is incorrect, it says. The password: required field is red.",
    "FATAL: password authentication failed for user",
    "忘记密码怎么办？密码是8位的",
    "I use sk-learn-style-estimators-for-everything.",
]
