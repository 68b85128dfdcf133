package dev.mcts.cluster;

import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceAware;
import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.IdentifiedDataSerializable;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The only object that this library sends: some bytes for the worker on another member. */
final class RequestTask implements Callable<byte[]>, IdentifiedDataSerializable, HazelcastInstanceAware {
    /** "MCTS" in ASCII. */
    static final int FACTORY_ID = 0x4d435453;

    private static final int CLASS_ID = 1;
    private static final int LARGEST_REQUEST = 16 << 20;

    private byte[] request;
    private @Nullable SearchWorker worker;

    RequestTask(byte[] request) {
        this.request = request;
    }

    static @Nullable IdentifiedDataSerializable create(int classId) {
        return classId == CLASS_ID ? new RequestTask(new byte[0]) : null;
    }

    @Override
    public void setHazelcastInstance(HazelcastInstance member) {
        worker = (SearchWorker) member.getUserContext().get(MemberConfig.WORKER);
    }

    @Override
    public byte[] call() {
        if (worker == null) {
            throw new IllegalStateException("this member is not a worker");
        }
        return worker.handle(request);
    }

    @Override
    public int getFactoryId() {
        return FACTORY_ID;
    }

    @Override
    public int getClassId() {
        return CLASS_ID;
    }

    @Override
    public void writeData(ObjectDataOutput out) throws IOException {
        out.writeInt(request.length);
        out.write(request);
    }

    @Override
    public void readData(ObjectDataInput in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > LARGEST_REQUEST) {
            throw new IOException("a request must have at most 16 MiB, but claims " + length + " bytes");
        }
        request = new byte[length];
        in.readFully(request);
    }
}
