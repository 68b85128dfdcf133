package dev.mcts.browser;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Finds the installed programs, so that Selenium never downloads one. */
final class Programs {
    private Programs() {}

    /** Returns the program that the system property of this name points to, or else the one on the path. */
    static File find(String name) {
        if (System.getProperty(name) != null) {
            return new File(System.getProperty(name));
        }
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError(name + " is not on the PATH: install it, or set -D" + name + "=FILE"));
    }

    /** Starts a headless browser that can resolve no host. */
    static ChromeDriver startChromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("chromium"))
                .addArguments(List.of(
                        "--headless",
                        "--window-size=1200,900",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND"));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }
}
