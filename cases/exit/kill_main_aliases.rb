# Every way to kill a thread acts as exit on the main thread.
# rules: exit.kill-main
# requires: Thread SystemExit
main = Thread.main
[-> { main.terminate }, -> { main.exit }, -> { Thread.exit }, -> { Thread.kill(main) }].each do |kill|
  kill.call
rescue SystemExit => error
  p error.status
end
