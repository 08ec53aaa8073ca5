# Making the classes of Errno would take a third of start-up, so that waits until a program names or raises one.
SystemCallError.__define_subclasses
