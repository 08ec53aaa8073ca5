# The status comes from the exception's state, not from an overriding method.
# rules: exit.system-exit-status
# requires: SystemExit
class Quit < SystemExit
  def status = 8
end
raise Quit.new(4)
