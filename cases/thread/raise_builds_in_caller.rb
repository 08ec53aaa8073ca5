# The exception is constructed on the calling thread.
# rules: thread.raise
# requires: Thread sleep error_global
class Probe < StandardError
  def initialize(*)
    $builder ||= Thread.current
    super
  end
end
thread = Thread.new { sleep rescue $!.message }
Thread.pass until thread.stop?
thread.raise(Probe, "text")
p thread.value, $builder == Thread.main
