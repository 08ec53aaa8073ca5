# return in an ensure clause cancels exit.
# rules: exit.cancel
# requires: exit
def leave
  exit 3
ensure
  return :cancelled
end
p leave
