# A return in ensure cancels even the end of the program.
# rules: unwinding.ensure-overrides
# requires: exit
def stay
  exit 3
ensure
  return :stayed
end
p stay
