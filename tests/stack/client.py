"""A visitor to a real site, over HTTP."""

from typing import Any

import requests

from tests.stack.waiting import PATIENCE_SECONDS, wait_for

PASSWORD = "correct horse battery"


class Client:
    def __init__(self, url: str, verify: str | bool = True) -> None:
        self.url = url
        self.verify = verify
        self.cookies = requests.cookies.RequestsCookieJar()

    def twin(self) -> "Client":
        """Another tab of the same browser."""
        twin = Client(self.url, self.verify)
        twin.cookies = self.cookies.copy()
        return twin

    def request(self, method: str, path: str, **options: Any) -> requests.Response:
        headers = {"Origin": self.url, "X-CSRFToken": self.cookies.get("csrftoken") or ""}
        headers |= options.pop("headers", {})
        with requests.Session() as session:
            # A proxy named in the environment must not see loopback traffic.
            session.trust_env = False
            session.cookies, session.verify = self.cookies, self.verify
            return session.request(
                method, self.url + path, headers=headers, timeout=PATIENCE_SECONDS, **options
            )

    def get(self, path: str, **options: Any) -> requests.Response:
        return self.request("GET", path, **options)

    def json(self, path: str) -> Any:
        response = self.get(path)
        response.raise_for_status()
        return response.json()

    def health(self) -> dict[str, str]:
        return dict(self.get("/health/").json())

    def puzzle(self, number: int | str = "today") -> Any:
        return self.json(f"/api/v1/puzzles/{number}/")

    def guess(self, word: str, turn: int, number: int = 1) -> requests.Response:
        path = f"/api/v1/puzzles/{number}/guesses/"
        return self.request("POST", path, json={"word": word, "turn": turn})

    def play(self, words: list[str], number: int = 1) -> Any:
        """The reply to the last word."""
        self.puzzle(number)
        for turn, word in enumerate(words, start=1):
            response = self.guess(word, turn, number)
            assert response.ok, response.text
        return response.json()

    def sign_up(self, name: str) -> "Client":
        return self._send_form("/accounts/signup/", username=name, password1=PASSWORD)

    def sign_in(self, name: str) -> "Client":
        return self._send_form("/accounts/login/", login=name, password=PASSWORD)

    def _send_form(self, path: str, **fields: str) -> "Client":
        self.get(path)
        response = self.request("POST", path, data=fields, allow_redirects=False)
        assert response.is_redirect, response.text
        return self

    def upload(self, content: str, name: str = "Bot", rules: str = "golf") -> int:
        response = self.request(
            "POST",
            "/api/v1/submissions/",
            data={"name": name, "rules": rules},
            files={"file": ("upload.txt", content)},
        )
        assert response.ok, response.text
        return int(response.json()["id"])

    def submission(self, number: int) -> Any:
        return self.json(f"/api/v1/submissions/{number}/")

    def wait_for_status(self, number: int, status: str) -> Any:
        wait_for(lambda: self.submission(number)["status"] == status)
        return self.submission(number)
