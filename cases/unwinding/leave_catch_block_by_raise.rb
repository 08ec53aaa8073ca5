# An exception that leaves a catch block retires its tag.
# rules: unwinding.builtin-state unwinding.raise
# requires: catch
# generator: leave.py
begin
  catch(:inner) do
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
begin
  throw :inner
rescue UncaughtThrowError => uncaught
  p uncaught.tag
end
