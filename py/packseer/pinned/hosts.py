"""Asking hosts for files over a network that may fail. Every wait is logged."""

import logging
from collections import Counter
from time import monotonic
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import MaxRetryError
from urllib3.util import Retry

# A cache such as jsDelivr answers 502 or 504 while it fetches a file for the first time.
RETRY = Retry(
    total=6,
    connect=2,
    read=2,
    other=2,
    status_forcelist=[429, 500, 502, 503, 504],
    backoff_factor=0.25,
    backoff_max=2,
    retry_after_max=120,
)
# A host that fails so many files in a row is left alone for a while, or each file would wait for it in turn.
FAILURES_IN_A_ROW, REST_SECONDS = 4, 30

_log = logging.getLogger("packseer.sources")


class Hosts:
    """The connections of one run, and which hosts have stopped answering."""

    def __init__(self, session: requests.Session, timeout: float) -> None:
        self._session, self._timeout = session, timeout
        self._failures: Counter[str] = Counter()
        self._resting_until: dict[str, float] = {}

    def get(self, url: str) -> bytes | None:
        """The file, or None once the cause has been logged."""
        host = urlsplit(url).netloc
        if monotonic() < self._resting_until.get(host, 0):
            return None
        outcome = self._ask_with_retries(url)
        if _is_final(outcome):
            self._failures[host] = 0
        else:
            self._failures[host] += 1
        if isinstance(outcome, requests.Response) and outcome.ok:
            return bytes(outcome.content)
        _log.warning("Could not download %s: %s.", url, _cause(outcome))
        if _is_unreachable(outcome) or self._failures[host] >= FAILURES_IN_A_ROW:
            _log.warning("%s is not working, and is passed over for %d s.", host, REST_SECONDS)
            self._resting_until[host] = monotonic() + REST_SECONDS
        return None

    def _ask_with_retries(self, url: str) -> requests.Response | requests.RequestException:
        # The policy is applied here, since an adapter's own would miss a body that stalls or is cut short.
        retry = RETRY
        while not _is_final(outcome := self._ask(url)):
            response, error = (
                (None, _reason(outcome)) if isinstance(outcome, Exception) else (outcome.raw, None)
            )
            try:
                retry = retry.increment("GET", url, response, error)
            except MaxRetryError:
                break
            wait = (response and retry.get_retry_after(response)) or retry.get_backoff_time()
            _log.warning("%s: %s. Trying again in %g s.", url, _cause(outcome), round(wait, 1))
            retry.sleep(response)
        return outcome

    def _ask(self, url: str) -> requests.Response | requests.RequestException:
        try:
            return self._session.get(url, timeout=(self._timeout / 2, self._timeout))
        except requests.RequestException as error:
            return error


def _is_final(outcome: requests.Response | Exception) -> bool:
    """Whether asking again would change nothing."""
    return isinstance(outcome, requests.Response) and not RETRY.is_retry("GET", outcome.status_code)


def _is_unreachable(outcome: requests.Response | Exception) -> bool:
    """requests reports a failure to connect, and only that, as a MaxRetryError."""
    return isinstance(outcome, Exception) and any(isinstance(part, MaxRetryError) for part in outcome.args)


def _reason(error: Exception) -> Exception:
    """The error of urllib3 that requests has wrapped, which tells the policy what kind it is."""
    inner = next((part for part in error.args if isinstance(part, Exception)), error)
    return inner.reason or inner if isinstance(inner, MaxRetryError) else inner


def _cause(outcome: requests.Response | Exception) -> str:
    if isinstance(outcome, requests.Response):
        return f"{outcome.status_code} {outcome.reason}"
    return (
        "it was cut short" if isinstance(outcome, requests.exceptions.ChunkedEncodingError) else "no answer"
    )
