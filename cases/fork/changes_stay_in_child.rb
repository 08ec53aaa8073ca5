# Objects and methods changed by the child are untouched in the parent.
# rules: fork.heap-copy
# requires: fork Process.wait
list = [1]
def version = :old
Process.wait(fork do
  list << 2
  def version = :new
  p [list, version]
end)
p [list, version]
