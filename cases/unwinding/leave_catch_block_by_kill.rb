# A kill that leaves a catch block retires its tag.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: catch Thread
# generator: leave.py
thread = Thread.new do
  catch(:inner) do
    Thread.current.kill
  end
  :fell_through
ensure
  begin
    throw :inner
  rescue UncaughtThrowError => uncaught
    p uncaught.tag
  end
end
p thread.value
