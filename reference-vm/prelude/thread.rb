# The parts of ThreadGroup, Fiber and Queue that need nothing from the scheduler.
class ThreadGroup
  def list = Thread.list.select { |thread| equal?(thread.group) }

  def add(thread)
    raise TypeError, "wrong argument type #{thread.class} (expected VM/thread)" unless Thread === thread
    raise ThreadError, "can't move to the frozen thread group" if frozen?
    raise ThreadError, "can't move to the enclosed thread group" if enclosed?
    raise ThreadError, "can't move from the frozen thread group" if thread.group.frozen?
    raise ThreadError, "can't move from the enclosed thread group" if thread.group.enclosed?
    thread.__move_to(self)
    self
  end
end

class Fiber
  def self.blocking? = current.blocking? && 1
  def self.scheduler = nil
  def self.current_scheduler = nil
  def self.schedule(*) = raise("No scheduler is available!")

  def self.blocking
    fiber = current
    was_blocking = fiber.blocking?
    begin
      fiber.__set_blocking(true)
      yield fiber
    ensure
      fiber.__set_blocking(was_blocking)
    end
  end
end

class Thread::Queue
  def freeze = raise(TypeError, "cannot freeze #{inspect}")
  def marshal_dump = raise(TypeError, "can't dump #{self.class}")
end

class Thread::ConditionVariable
  def marshal_dump = raise(TypeError, "can't dump #{self.class}")
end
