# The size of a terminal. Its modes are left out.
class IO
  def self.console
    @__console = File.new("/dev/tty", "r+").tap { it.sync = true } if @__console.nil? || @__console.closed?
    @__console
  rescue SystemCallError
    nil
  end

  def winsize
    get_window_size = 0x5413
    ioctl(get_window_size, size = "".b)
    size.unpack("SS")
  end

  %i[raw raw! cooked cooked! noecho echo= echo? getch getpass winsize= console_mode console_mode=].each do |name|
    define_method(name) { |*| raise NotImplementedError, "IO##{name} is not supported" }
  end
end
