# A catch that was open when the program called exit is gone in the handler.
# rules: handler.jumps
# requires: at_exit exit catch
catch(:done) do
  at_exit do
    throw :done
  rescue UncaughtThrowError => error
    p error.tag
  end
  exit
end
