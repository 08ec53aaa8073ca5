# An overridden Process._fork sees Kernel#fork and Process.fork.
# rules: fork.hook
# requires: fork Process._fork Process.wait exit
module Hook
  def _fork
    puts "before"
    pid = super
    puts "hook in child" if pid == 0
    pid
  end
end
Process.singleton_class.prepend(Hook)
Process.wait(fork { puts "block" })
pid = Process.fork or exit
Process.wait(pid)
