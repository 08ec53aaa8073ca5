# Monitor, a mutex that its owner can take again, and MonitorMixin, which gives any object one.
class Monitor
  def initialize
    @__mutex = Thread::Mutex.new
    @__depth = 0
  end

  def enter
    @__mutex.lock unless @__mutex.owned?
    @__depth += 1
    nil
  end

  def try_enter
    return false unless @__mutex.owned? || @__mutex.try_lock
    @__depth += 1
    true
  end

  def exit
    mon_check_owner
    @__mutex.unlock if (@__depth -= 1) == 0
    nil
  end

  def synchronize
    enter
    begin
      yield
    ensure
      self.exit
    end
  end

  def mon_locked? = @__mutex.locked?
  def mon_owned? = @__mutex.owned?
  def new_cond = MonitorMixin::ConditionVariable.new(self)

  def mon_check_owner
    raise ThreadError, "current fiber not owner" unless @__mutex.owned?
  end

  # Gives the monitor up wholly, however often it has been entered.
  def wait_for_cond(condition, timeout)
    mon_check_owner
    depth = @__depth
    begin
      @__depth = 0
      condition.wait(@__mutex, timeout) ? true : false
    ensure
      @__depth = depth
    end
  end

  alias mon_enter enter
  alias mon_exit exit
  alias mon_try_enter try_enter
  alias try_mon_enter try_enter
  alias mon_synchronize synchronize
end

module MonitorMixin
  class ConditionVariable
    def initialize(monitor)
      @__monitor = monitor
      @__condition = Thread::ConditionVariable.new
    end

    def wait(timeout = nil) = @__monitor.wait_for_cond(@__condition, timeout)

    def wait_while
      wait while yield
    end

    def wait_until
      wait until yield
    end

    def signal
      @__monitor.mon_check_owner
      @__condition.signal
    end

    def broadcast
      @__monitor.mon_check_owner
      @__condition.broadcast
    end
  end

  def self.extend_object(object)
    super
    object.__send__(:mon_initialize)
  end

  def mon_enter = @mon_data.enter
  def mon_exit = @mon_data.exit
  def mon_try_enter = @mon_data.try_enter
  def mon_synchronize(&block) = @mon_data.synchronize(&block)
  def mon_locked? = @mon_data.mon_locked?
  def mon_owned? = @mon_data.mon_owned?
  alias try_mon_enter mon_try_enter
  alias synchronize mon_synchronize

  def new_cond
    mon_initialize unless @mon_data
    @mon_data.new_cond
  end

  private

  def initialize(...)
    super
    mon_initialize
  end

  # A copy of an object calls this to get a monitor of its own. `new_cond` may have made one ahead of `initialize`.
  def mon_initialize
    return if @mon_data && @__monitor_owner == __id__
    @mon_data = Monitor.new
    @__monitor_owner = __id__
  end

  def mon_check_owner = @mon_data.mon_check_owner
end
