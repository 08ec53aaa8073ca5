# Each handler runs although every newer one has raised.
# rules: handler.exception-ends-one
# requires: at_exit
[Exception, NoMemoryError, NotImplementedError].each do |kind|
  at_exit { p kind; raise kind }
end
