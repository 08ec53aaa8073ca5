module Process
  def self.__record(status) = Thread.current.__hide(:last_status, status)

  # Gives the Status, which also becomes `$?`, or the number of the error.
  def self.__wait(pid, flags)
    result = __waitpid(pid, flags)
    Integer === result ? result : __record(result && Status.__of(*result))
  end

  module_function def wait2(pid = -1, flags = 0)
    status = Process.__wait(pid, flags)
    raise SystemCallError.new(nil, status) if Integer === status
    status && [status.pid, status]
  end
  alias waitpid2 wait2

  module_function def wait(pid = -1, flags = 0)
    status = Process.__wait(pid, flags)
    raise SystemCallError.new(nil, status) if Integer === status
    status&.pid
  end
  alias waitpid wait

  module_function def waitall
    Process.__record(nil)
    results = []
    while Status === (status = Process.__wait(-1, 0))
      results << [status.pid, status]
    end
    results
  end

  module_function def detach(pid)
    pid = __long_argument(pid)
    waiter = Waiter.start do
      status = Process.__wait(pid, 0)
      Status === status ? status : Status.__of(pid, 0)
    end
    waiter[:pid] = pid
    waiter
  end

  module_function def times = Tms.new(*Process.__times)
  module_function def setpgrp = Process.setpgid(0, 0)
  module_function def getrlimit(resource) = Process.__getrlimit(Process.__named(resource, "RLIMIT_", "resource name"))

  module_function def setrlimit(resource, soft, hard = soft)
    Process.__setrlimit(*Process.__limit(resource, soft, hard))
  end

  def self.__limit(resource, *bounds)
    bounds.map! { (bound = __named(it, "RLIM_", "resource value")) >= 2**62 ? -1 : bound }
    [__named(resource, "RLIMIT_", "resource name"), *bounds]
  end

  def self.__named(value, prefix, kind)
    name = Symbol === value ? value.name : String.try_convert(value)
    return Integer.try_convert(value) || __long_argument(value) unless name
    constant = constants.find { it.name == "#{prefix}#{name}" } or raise ArgumentError, "invalid #{kind}: #{name}"
    const_get(constant)
  end

  module_function def warmup
    GC.start
    true
  end

  module_function def daemon(keeps_directory = nil, keeps_streams = nil)
    IO.__check_flag(:noclose, keeps_streams || false)
    IO.__check_flag(:nochdir, keeps_directory || false)
    Kernel.exit!(0) unless Process._fork == 0
    Process.setsid
    Kernel.exit!(0) unless Process._fork == 0
    Dir.chdir("/") unless keeps_directory
    return 0 if keeps_streams
    File.open(File::NULL, "r+") { |null| [STDIN, STDOUT, STDERR].each { it.__redirect(null, false) } }
    0
  end

  def self.__unsupported(name) = raise(NotImplementedError, "Process.#{name} is not supported")

  def self.uid=(id)
    __unsupported("uid=")
  end

  def self.euid=(id)
    __unsupported("euid=")
  end

  def self.gid=(id)
    __unsupported("gid=")
  end

  def self.egid=(id)
    __unsupported("egid=")
  end

  def self.setpriority(kind, id, priority) = __unsupported("setpriority")
end

# Its hidden `bits` are as waitpid(2) gives them: the signal in the lowest seven, then whether there is a core dump, and
# in the next byte the exit status, or the signal that stopped the process if the lowest seven are all set.
class Process::Status
  def self.__of(pid, bits)
    status = allocate
    status.__hide(:pid, pid)
    status.__hide(:bits, bits)
    status
  end

  def self.wait(pid = -1, flags = 0)
    result = Process.__waitpid(pid, flags)
    Integer === result ? __of(-1, 0) : result && __of(*result)
  end

  def pid = @__pid
  def to_i = @__bits
  def exited? = to_i & 0x7f == 0
  def stopped? = to_i & 0xff == 0x7f
  def signaled? = !exited? && to_i & 0x7f != 0x7f
  def coredump? = signaled? && to_i & 0x80 != 0
  def exitstatus = (to_i >> 8 & 0xff if exited?)
  def stopsig = (to_i >> 8 & 0xff if stopped?)
  def termsig = (to_i & 0x7f if signaled?)
  def success? = (exitstatus == 0 if exited?)
  def ==(other) = to_i == (Process::Status === other ? other.to_i : other)
  def inspect = "#<#{self.class}: #{pid ? self : "uninitialized"}>"
  def to_s = "pid #{pid} #{__ending}"

  def __ending
    return "exit #{exitstatus}" if exited?
    number = stopsig || termsig
    name = Signal.signame(number)
    signal = name ? "SIG#{name} (signal #{number})" : "signal #{number}"
    "#{"stopped " if stopped?}#{signal}#{" (core dumped)" if coredump?}"
  end
end
