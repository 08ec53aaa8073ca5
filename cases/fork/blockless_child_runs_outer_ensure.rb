# A child without a block unwinds through the frames that it inherited.
# rules: fork.two-forms
# requires: fork Process.wait exit
begin
  pid = fork
  exit unless pid
  Process.wait(pid)
ensure
  puts pid ? "parent ensure" : "child ensure"
end
