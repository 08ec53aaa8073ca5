# A subclass of SystemExit gives its status.
# rules: exit.system-exit-status
# requires: SystemExit
class Quit < SystemExit
  def initialize = super(9)
end
raise Quit
