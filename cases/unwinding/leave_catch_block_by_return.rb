# A return that leaves a catch block retires its tag.
# rules: unwinding.builtin-state unwinding.return
# requires: catch
# generator: leave.py
def run
  catch(:inner) do
    return :returned
  end
  :fell_through
end
p run
begin
  throw :inner
rescue UncaughtThrowError => uncaught
  p uncaught.tag
end
