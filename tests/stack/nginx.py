"""nginx with TLS, configured by the text of the operating guide."""

import re
import subprocess

from tests.stack.servers import Server, free_port, program
from tests.stack.site import PROJECT
from wordlesite.serving.address import Address

SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    GUIDE
}
"""
SELF_SIGNED = (
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem "
    "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
)


class Nginx(Server):
    def __init__(self, site, prefix=""):
        self._program, openssl = program("nginx"), program("openssl")
        super().__init__()
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = str(self.folder / "certificate.pem")
        subprocess.run([openssl, *SELF_SIGNED.split()], cwd=self.folder, capture_output=True)

        guide = (PROJECT / "docs" / "operating.md").read_text()
        config = re.search(r"```nginx\n(.*?)```", guide, re.DOTALL)[1]
        for written, here in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:8000": f"127.0.0.1:{site.port}",
            "location / ": f"location {prefix}/ ",
            "/etc/ssl/wordle": str(self.folder),
        }.items():
            assert written in config
            config = config.replace(written, here)
        (self.folder / "nginx.conf").write_text(SURROUNDINGS.replace("GUIDE", config))

    def command(self):
        return [self._program, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        return Address("127.0.0.1", self.port).is_listening()
