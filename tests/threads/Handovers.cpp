/// Qt is not built with ThreadSanitizer, which therefore misses the order that Qt's queues give to two
/// threads. These stand in front of Qt's functions and tell it. This file is not instrumented either.
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

using Slot = QtPrivate::QSlotObjectBase;

template <class Function>
Function* original(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// Comes after all that its maker did, and before the maker goes on where that waits for it.
class OrderedCall : public Slot {
public:
    OrderedCall(Slot* call, void* end) : Slot(perform), m_call(call), m_end(end) { __tsan_release(this); }

private:
    static void perform(int operation, Slot* slot, QObject* receiver, void** arguments, bool* /*isSame*/)
    {
        __tsan_acquire(slot);
        auto* self = static_cast<OrderedCall*>(slot);
        void* end = self->m_end;
        if (operation == Call)
            self->m_call->call(receiver, arguments);
        if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
        if (end)
            __tsan_release(end);
    }

    Slot* m_call;
    void* m_end;
};

/// Comes after all that its maker did, and before the end of a wait for the pool.
class OrderedJob : public QRunnable {
public:
    OrderedJob(std::function<void()> job, QThreadPool* pool) : m_job(std::move(job)), m_pool(pool)
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_job, {})();
        __tsan_release(m_pool);
    }

private:
    std::function<void()> m_job;
    QThreadPool* m_pool;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, Slot* slot, Qt::ConnectionType type, void* ret)
{
    char end = 0;
    const bool waits = type == Qt::BlockingQueuedConnection;
    const bool isSent = original<bool(QObject*, Slot*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new OrderedCall(slot, waits ? &end : nullptr), type, ret);
    if (waits)
        __tsan_acquire(&end);
    return isSent;
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(new OrderedJob(std::move(functionToRun), this), priority);
}

bool QThreadPool::tryStart(std::function<void()> functionToRun)
{
    auto* job = new OrderedJob(std::move(functionToRun), this);
    const bool hasStarted = tryStart(job);
    if (!hasStarted)
        delete job;
    return hasStarted;
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

void destroyPool(QThreadPool* pool) asm("_ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool)
{
    pool->waitForDone();
    original<void(QThreadPool*)>("_ZN11QThreadPoolD1Ev")(pool);
}

/// QProcess's child shares its parent's memory at first, so that ThreadSanitizer would take the parent for a
/// forked child and stop watching it.
int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* handle) asm("clone");
int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* handle)
{
    return original<int(int (*)(void*), void*, int, void*, ...)>("clone")(run, stack, flags & ~CLONE_VM,
                                                                          argument, handle);
}
