# A handler that registers itself runs again.
# rules: handler.registered-while-exiting
# requires: at_exit
count = 0
handler = proc do
  p count += 1
  at_exit(&handler) if count < 3
end
at_exit(&handler)
