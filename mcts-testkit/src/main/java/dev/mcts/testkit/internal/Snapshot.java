package dev.mcts.testkit.internal;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What an object held at one moment, field by field, so that a later change can be named. */
final class Snapshot {
    private final Object subject;
    private final Map<String, Long> parts;

    Snapshot(Object subject) {
        this.subject = subject;
        this.parts = partsOf(subject);
    }

    /** Names a part that has changed since. A field that was null and is now set is taken for a lazy cache. */
    Optional<String> change() {
        Map<String, Long> now = partsOf(subject);
        return parts.entrySet().stream()
                .filter(part -> !part.getValue().equals(now.get(part.getKey())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Returns whether nothing at all has changed, lazy caches included. */
    boolean isCurrent() {
        return parts.equals(partsOf(subject));
    }

    private static Map<String, Long> partsOf(Object subject) {
        if (Fingerprint.fieldsOf(subject).isEmpty()) {
            return Map.of("the contents", Fingerprint.of(subject));
        }
        Map<String, Long> parts = new LinkedHashMap<>();
        for (Field field : Fingerprint.fieldsOf(subject)) {
            Object part = Fingerprint.read(field, subject);
            if (part != null) {
                parts.merge("the field " + field.getName(), Fingerprint.ofPart(part, subject), Long::sum);
            }
        }
        return parts;
    }
}
