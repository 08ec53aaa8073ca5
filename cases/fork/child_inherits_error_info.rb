# A child forked in a rescue clause can raise the current error again.
# rules: fork.two-forms
# requires: fork Process.wait
begin
  raise "inherited"
rescue
  pid = fork do
    raise
  rescue => e
    puts e.message
  end
  Process.wait(pid)
end
