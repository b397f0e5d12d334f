// The module declaration that an IDE adds to a new project.
module homework {
}
