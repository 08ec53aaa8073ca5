# The classes of Process that few programs use.
module Process
  Tms = Struct.new(:utime, :stime, :cutime, :cstime)

  # The thread that Process.detach starts.
  class Waiter < Thread
    singleton_class.undef_method :new

    def pid = self[:pid]
  end
end
