"""A scripted model on real HTTP, in OpenAI's and Anthropic's wire formats. It proves the protocol, not any skill."""

import json
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

from tests.support.loopback import Loopback

YES = {"explanation": "Fine.", "follows": True, "could_pass_undone": False, "leaves": "more"}
_PURPOSES = {"commands": "plan", "follows": "gate", "category": "diagnose", "holds": "judge"}


def plan(*commands, checks=(), outcome="done", confidence=0.9):
    """Each command is a sentence, or a pair of one and its alternative."""
    pairs = [(each, "") if isinstance(each, str) else each for each in commands]
    return {
        "explanation": "Because.",
        "commands": [{"do": first, "or_else": second} for first, second in pairs],
        "checks": checks,
        "outcome": outcome,
        "confidence": confidence,
    }


def sees(words):
    return plan(checks=[f'Expect "{words}" to be visible'])


class Status(NamedTuple):
    code: int
    retry_after: str | None = None
    message: str = "No"
    header: str = "Retry-After"


class Stream(NamedTuple):
    pieces: list
    ending: str | None
    """"stop", "length" or "refusal"; None to hang up, "hang" to say no more."""


class Call(NamedTuple):
    purpose: str
    body: dict
    headers: object

    @property
    def text(self):
        def texts(value):
            if isinstance(value, dict):
                return [
                    text
                    for key, each in value.items()
                    if key in ("system", "messages", "content", "text")
                    for text in texts(each)
                ]
            return [value] if isinstance(value, str) else [text for each in value for text in texts(each)]

        return "\n".join(texts(self.body))

    @property
    def has_image(self):
        return "image/png" in json.dumps(self.body)


class ModelServer(Loopback):
    def __init__(self):
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script()

    def script(self, *plans, gate=(YES,), diagnose=("",), judge=("",)):
        """The answers for each purpose, in turn. The last of each is repeated."""
        self.calls = []
        self.answers = {
            "plan": list(plans) or [""],
            "gate": list(gate),
            "diagnose": list(diagnose),
            "judge": list(judge),
        }

    @property
    def purposes(self):
        return [call.purpose for call in self.calls]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_openai = {"/v1/chat/completions": True, "/v1/messages": False}[self.path]
        schema = (body["response_format"]["json_schema"] if is_openai else body["output_config"]["format"])["schema"]
        purpose = next(_PURPOSES[name] for name in schema["properties"] if name in _PURPOSES)
        self.server.calls.append(Call(purpose, body, self.headers))
        answers = self.server.answers[purpose]
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(answer.code if isinstance(answer, Status) else 200)
        if isinstance(answer, Status):
            self.send_header("Content-Type", "application/json")
            self.send_header(answer.header, answer.retry_after) if answer.retry_after else None
            self.end_headers()
            self.wfile.write(
                json.dumps({"error": {"message": f"{answer.message}, {self.headers['Authorization']}"}}).encode()
            )
            return
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        if not isinstance(answer, Stream):
            text = answer if isinstance(answer, str) else json.dumps(answer)
            answer = Stream([text[:20], text[20:]], "stop")
        for event in (_openai if is_openai else _anthropic)(answer):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        if answer.ending == "hang":
            self.rfile.read(1)

    def log_message(self, *arguments):
        pass


def _openai(answer):
    head = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    yield head | {"choices": [], "usage": {"prompt_tokens": 100}}  # Some servers count as they go.
    for piece in answer.pieces:
        yield head | {
            "choices": [{"index": 0, "delta": {"refusal" if answer.ending == "refusal" else "content": piece}}]
        }
    if answer.ending not in (None, "hang"):
        yield head | {"choices": [{"index": 0, "delta": {}, "finish_reason": answer.ending.replace("refusal", "stop")}]}
        yield head | {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}}


def _anthropic(answer):
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 1}
    yield {
        "type": "message_start",
        "message": {"id": "m", "type": "message", "role": "assistant", "content": [], "usage": usage},
    }
    yield {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}
    for piece in answer.pieces:
        yield {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": piece}}
    if answer.ending not in (None, "hang"):
        stop = {"stop": "end_turn", "length": "max_tokens"}.get(answer.ending, answer.ending)
        yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 20}}
        yield {"type": "message_stop"}
